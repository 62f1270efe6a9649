import type { Localized } from "#domain/text/language.ts";

export const ledgerMessages = {
  receiptTaken: (reference: string): Localized => ({
    es: `Ese número de transacción ya está anotado en el pedido ${reference}.`,
    en: `That transaction number is already recorded on order ${reference}.`,
  }),
  paidChanged: {
    es: "Los pagos de este pedido cambiaron mientras tanto, y no se anotó nada. Revísalos antes de repetirlo.",
    en: "This order's payments changed meanwhile, and nothing was recorded. Check them before you try again.",
  },
  justRecorded: {
    es: "Ese mismo importe se anotó hace un momento. Si de verdad es otro, ponle un número de comprobante.",
    en: "That same amount was recorded a moment ago. If it really is another, give it a receipt number.",
  },
  wouldBeFree: {
    es: "Si lo devuelves todo, el pedido saldría gratis. Cancélalo primero o, si el cliente lo pagará después, marca que todavía lo debe.",
    en: "If you refund it all, the order would go out for nothing. Cancel it first or, if the buyer will pay later, tick that they still owe it.",
  },
  nothingDue: {
    es: "Este pedido no debe nada, y no se anotó ningún pago.",
    en: "Nothing is due on this order, and no payment was recorded.",
  },
  dueChanged: (due: string): Localized => ({
    es: `El pedido cambió mientras tanto y ahora debe ${due}. No se anotó nada: revisa el vuelto y repítelo.`,
    en: `The order changed meanwhile and now owes ${due}. Nothing was recorded: check the change and try again.`,
  }),
  undoWhole: (handed: string): Localized => ({
    es: `Ese pago tuvo vuelto, así que solo se puede anular entero: ${handed}.`,
    en: `That payment had change, so it can only be undone whole: ${handed}.`,
  }),
  oddRate: (known: string): Localized => ({
    es: `Esa tasa se aleja demasiado de la de la tienda, que es ${known}. Revísala.`,
    en: `That rate is too far from the store's, which is ${known}. Check it.`,
  }),
  generousRate: (lost: string): Localized => ({
    es: `Con esa tasa la tienda pierde ${lost}, más de lo que puedes rebajar. Usa la tasa propuesta, o pídeselo al dueño.`,
    en: `At that rate the store loses ${lost}, which is more than you may take off. Use the proposed rate, or ask the owner.`,
  }),
  noRate: (code: string): Localized => ({
    es: `La tienda no tiene tasa para cobrar este pedido en ${code}.`,
    en: `The store has no rate for taking this order in ${code}.`,
  }),
  unknownPayment: {
    es: "Ese no es un pago en efectivo o por transferencia de este pedido.",
    en: "That is not a cash or transfer payment of this order.",
  },
  refundedSince: {
    es: "Ese pago no se puede anular, porque ya se devolvió parte de ese dinero.",
    en: "That payment cannot be undone, since part of that money has been refunded.",
  },
  moreThanDueBack: (due: string): Localized => ({
    es: `Eso es más de lo que hay que devolver, que son ${due}.`,
    en: `That is more than is due back, which is ${due}.`,
  }),
  tooLarge: { es: "Ese importe es demasiado grande.", en: "That amount is too large." },
  refundTooLarge: (held: string): Localized => ({
    es: `No se puede devolver más de lo cobrado, que son ${held}.`,
    en: `A refund cannot be more than was paid, which is ${held}.`,
  }),
};
