import type { TelegramProblem } from "#domain/store/telegram.ts";
import type { Localized } from "#domain/text/language.ts";

export const PROBLEM_TEXTS: Record<TelegramProblem, Localized> = {
  revoked: {
    es: "Telegram no acepta el token del bot. Copia el actual en BotFather y pégalo aquí.",
    en: "Telegram does not accept the bot's token. Copy the current one from BotFather and paste it here.",
  },
  blocked: {
    es: "El bot no puede escribirte: lo bloqueaste, o ya no está en el grupo. Desbloquéalo, o desvincula el chat y vincúlalo de nuevo.",
    en: "The bot cannot write to you: you blocked it, or it has left the group. Unblock it, or unlink the chat and link it again.",
  },
  conflict: {
    es: "Otro programa recibe los mensajes de este bot. Crea en BotFather uno solo para la tienda, y pega su token.",
    en: "Another program receives this bot's messages. Make one just for the store in BotFather, and paste its token.",
  },
  throttled: {
    es: "Telegram pide esperar un poco antes del próximo mensaje.",
    en: "Telegram asks for a short wait before the next message.",
  },
  unreachable: {
    es: "El servidor de la tienda no logra conectar con Telegram.",
    en: "The store's server cannot reach Telegram.",
  },
};

export const telegramMessages = {
  noBot: { es: "Primero pega el token de tu bot.", en: "Paste your bot's token first." },
  notLinked: { es: "Primero vincula tu Telegram.", en: "Link your Telegram first." },
  welcome: (store: string): Localized => ({
    es: `Listo. Aquí te aviso de cada pedido nuevo de ${store}.`,
    en: `Done. You will hear of each new order of ${store} here.`,
  }),
  test: (store: string): Localized => ({
    es: `Prueba de ${store}: los avisos de pedidos llegan bien.`,
    en: `A test from ${store}: the news of orders gets through.`,
  }),
  newOrders: (count: number): Localized =>
    count === 1
      ? { es: "Pedido nuevo", en: "New order" }
      : { es: `${count} pedidos nuevos`, en: `${count} new orders` },
  lines: (count: number): Localized =>
    count === 1
      ? { es: "1 producto", en: "1 product" }
      : { es: `${count} productos`, en: `${count} products` },
  more: (count: number): Localized => ({ es: `y ${count} más`, en: `and ${count} more` }),
};

export const telegramChanges = {
  botSaved: (username: string): Localized => ({
    es: `Guardó el token del bot de Telegram @${username}`,
    en: `Saved the token of the Telegram bot @${username}`,
  }),
  botRemoved: { es: "Quitó el bot de Telegram", en: "Removed the Telegram bot" },
  linked: { es: "Vinculó su Telegram", en: "Linked their Telegram" },
  unlinked: { es: "Desvinculó su Telegram", en: "Unlinked their Telegram" },
};
