import { useLanguage } from "../../texts/admin-texts.ts";

const es = {
  about:
    "Recibe cada pedido de la web en tu teléfono. El aviso lleva la referencia, el total y la forma de pago, y ningún dato del cliente.",
  openFather: "En Telegram, abre",
  steps: ["Escríbele /newbot y ponle un nombre a tu bot.", "Copia el token que te responde y pégalo aquí."],
  token: "Token del bot",
  tokenHint: "Es una contraseña: no se la des a nadie.",
  save: "Guardar el token",
  bot: (name: string): string => `El bot de la tienda es @${name}.`,
  link: "Vincular mi Telegram",
  open: "Abrir Telegram",
  openHelp:
    "Allí toca «Iniciar» y vuelve: esta pantalla se entera sola. El enlace sirve una vez, y vence pronto.",
  group: "Prefiero recibirlos en un grupo",
  linked: (chat: string): string => `Los pedidos nuevos llegan al chat «${chat}».`,
  waiting: (count: number): string =>
    count === 1 ? "Hay 1 aviso en espera." : `Hay ${count} avisos en espera.`,
  test: "Enviar una prueba",
  unlink: "Desvincular",
  unlinkText: "Dejarás de recibir los pedidos en Telegram.",
  change: "Cambiar el token",
  remove: "Quitar el bot",
  removeText: "La tienda olvida el token, y ningún dueño recibe más avisos por Telegram.",
};

const en: typeof es = {
  about:
    "Get each web order on your phone. The message has the reference, the total and the way to pay, and nothing about the buyer.",
  openFather: "In Telegram, open",
  steps: ["Send it /newbot and name your bot.", "Copy the token that it answers with, and paste it here."],
  token: "The bot's token",
  tokenHint: "It is a password: give it to nobody.",
  save: "Save the token",
  bot: (name) => `The store's bot is @${name}.`,
  link: "Link my Telegram",
  open: "Open Telegram",
  openHelp:
    "Tap “Start” there and come back: this screen notices by itself. The link works once, and expires soon.",
  group: "I would rather get them in a group",
  linked: (chat) => `New orders go to the chat “${chat}”.`,
  waiting: (count) => (count === 1 ? "1 alert is waiting." : `${count} alerts are waiting.`),
  test: "Send a test",
  unlink: "Unlink",
  unlinkText: "You will no longer get orders in Telegram.",
  change: "Change the token",
  remove: "Remove the bot",
  removeText: "The store forgets the token, and no owner gets any more alerts in Telegram.",
};

export function useTelegramTexts(): typeof es {
  return { es, en }[useLanguage()];
}
