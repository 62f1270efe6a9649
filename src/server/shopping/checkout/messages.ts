import type { Language, Localized } from "#domain/text/language.ts";

export const checkoutMessages = {
  emptyCart: { es: "Tu carrito está vacío.", en: "Your cart is empty." },
  cartChanged: {
    es: "Tu carrito cambió. Revísalo y confirma el pedido si estás de acuerdo.",
    en: "Your cart has changed. Check it, and place the order if you agree.",
  },
  orderedMeanwhile: {
    es: "Hiciste otro pedido mientras este esperaba. Confírmalo si quieres los dos.",
    en: "You placed another order while this one waited. Confirm it if you want both.",
  },
  otherBuyer: {
    es: "La sesión cambió desde que preparaste este pedido, así que no lo hicimos.",
    en: "The session has changed since you made out this order, so we have not placed it.",
  },
  recipientGone: {
    es: "Ya no tenemos los datos de quien recibió aquel pedido. Indica quién recibe este.",
    en: "We no longer have the details of who received that order. Say who receives this one.",
  },
  withdrawn: { es: "Este pedido se retiró.", en: "This order was withdrawn." },
  belowMinimum: (missing: string): Localized => ({
    es: `Faltan ${missing} en productos para llegar al pedido mínimo de ese destino.`,
    en: `Add ${missing} more in products to reach the minimum order for that destination.`,
  }),
  tooLarge: {
    es: "El total es demasiado grande para un solo pedido. Divídelo en varios.",
    en: "The total is too large for one order. Please split it.",
  },
  totalChanged: (total: string): Localized => ({
    es: `El total ahora es ${total}. Revísalo y confirma el pedido si estás de acuerdo.`,
    en: `The total is now ${total}. Check it, and place the order if you agree.`,
  }),
};

const changesInSpanish = {
  agreed: (total: string): string => `Habías confirmado ${total}.`,
  changed: (subject: string, before: string, now: string): string =>
    `${subject}: antes ${before}, ahora ${now}.`,
  quantityOf: (name: string): string => `Cantidad de ${name}`,
  rate: "Tasa de cambio",
  discount: "Descuento",
  shipping: "Envío",
};

export const changeMessages: Record<Language, typeof changesInSpanish> = {
  es: changesInSpanish,
  en: {
    agreed: (total) => `You had agreed to ${total}.`,
    changed: (subject, before, now) => `${subject}: was ${before}, now ${now}.`,
    quantityOf: (name) => `Quantity of ${name}`,
    rate: "Exchange rate",
    discount: "Discount",
    shipping: "Shipping",
  },
};
