import type { Localized } from "#domain/text/language.ts";

export const dispatchMessages = {
  notOwn: {
    es: "Ese pedido no está entre tus entregas. Puede que la tienda se lo haya dado a otra persona.",
    en: "That order is not among your deliveries. The store may have given it to someone else.",
  },
  notTheirStep: {
    es: "Ese paso solo lo puede deshacer la tienda, desde el pedido.",
    en: "Only the store can take that step back, from the order.",
  },
  notACourier: {
    es: "Esa persona no es mensajero de la tienda.",
    en: "That person is not one of the store's couriers.",
  },
  pickedUp: (reference: string): Localized => ({
    es: `El pedido ${reference} se recoge en la tienda, y no lleva mensajero.`,
    en: `Order ${reference} is picked up at the store, and needs no courier.`,
  }),
  reassigned: (reference: string): Localized => ({
    es: `Otra persona acaba de cambiar el mensajero del pedido ${reference}. No se cambió nada: revísalo.`,
    en: `Someone else has just changed the courier of order ${reference}. Nothing was changed: check it.`,
  }),
  receiptNeeded: {
    es: "Escribe el número de la transferencia, para que la tienda pueda comprobarla.",
    en: "Type the transfer's number, so that the store can check it.",
  },
  moreThanDue: (due: string): Localized => ({
    es: `Quedan por cobrar ${due}. Anota lo que te quedaste, sin el vuelto.`,
    en: `${due} is left to collect. Record what you kept, without the change.`,
  }),
};
