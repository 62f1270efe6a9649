import { useLanguage } from "#web/i18n/texts.ts";

/** Apart from the languages' files, which every page downloads. */

const es = {
  deliveryDay: "Día de entrega",
  pickupDay: "Día de recogida",
  firstOpen: "Sin conexión no podemos ver los días libres: tu pedido irá el primero que haya.",
  confirmAgain: "El pedido no se ha hecho. Confírmalo de nuevo si te sirve ese día.",
  firstOpenDay: "El primer día libre",
  elsewhere: (chosen: string): string => `Antes elegiste «${chosen}». Este pedido va a otro lugar: revísalo.`,
  extras: "Si falta algo, nota, otro teléfono o regalo",
  courier_note: "Nota para la entrega",
  noteHint: "Para el mensajero: «toca fuerte, el timbre no suena».",
  second_phone: "Otro teléfono en Cuba",
  phoneHint: "El de un vecino, por si quien recibe no contesta.",
  gift_message: "Mensaje de regalo",
  giftHint: "Va impreso en un papel sin precios.",
  gone: (day: string): string => `El ${day}, ya no está disponible.`,
  confirmFor: (day: string, total: string): string => `Confirmar para el ${day}, por ${total}`,
  formerDay: (day: string): string => `Antes era el ${day}.`,
  missed: "No había nadie en casa. La tienda te dará otro día.",
  overdue: (day: string): string =>
    `Tu pedido era para el ${day}, y aún no consta como entregado. Si no tienes noticias, llama a la tienda.`,
};

const en: typeof es = {
  deliveryDay: "Delivery day",
  pickupDay: "Pickup day",
  firstOpen: "With no connection we can't see the open days: your order will go on the first one.",
  confirmAgain: "The order has not been placed. Confirm it again if that day suits you.",
  firstOpenDay: "The first open day",
  elsewhere: (chosen) => `Earlier you chose “${chosen}”. This order goes somewhere else: check it.`,
  extras: "Missing goods, note, second phone or gift",
  courier_note: "Delivery note",
  noteHint: "For the courier: “knock loudly, the bell is broken”.",
  second_phone: "Second phone in Cuba",
  phoneHint: "A neighbour's, in case the recipient does not answer.",
  gift_message: "Gift message",
  giftHint: "It is printed on a slip without prices.",
  gone: (day) => `${day} is no longer available.`,
  confirmFor: (day, total) => `Confirm for ${day}, at ${total}`,
  formerDay: (day) => `It was due on ${day}.`,
  missed: "Nobody was home. The store will give you another day.",
  overdue: (day) =>
    `Your order was due on ${day}, and is not marked as delivered yet. If you have no news, call the store.`,
};

export function useDayTexts(): typeof es {
  return { es, en }[useLanguage()];
}
