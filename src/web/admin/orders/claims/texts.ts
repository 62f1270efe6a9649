import type { ClaimAnswerKind } from "#domain/orders/claims.ts";
import { useLanguage } from "../../texts/admin-texts.ts";

const es = {
  title: "Reclamaciones",
  one: "Reclamación",
  states: { open: "Por responder", answered: "Respondidas" },
  empty: { open: "No hay reclamaciones por responder", answered: "Aún no has respondido ninguna" },
  emptyHelp: "Quien compra puede avisar de un problema desde su pedido, unos días después de la entrega.",
  photo: (place: number): string => `Abrir la foto ${place}`,
  earlier: "También en este pedido",
  refundedBefore: (amount: string): string =>
    `Ya se rebajaron ${amount} del precio con una devolución de dinero.`,
  question: "¿Qué respondes?",
  answers: {
    refund: "Reembolsar",
    replacement: "Reponer",
    voucher: "Dar un vale",
    refusal: "Rechazar",
  } satisfies Record<ClaimAnswerKind, string>,
  comesOff: (amount: string): string =>
    `Se descuentan ${amount} del pedido: lo que costó, con su parte del descuento.`,
  wasRefunded: (amount: string): string => `Los ${amount} que ya devolví eran por esto`,
  wasNotRefunded: "Lo que ya devolví era por otra cosa",
  nothingPaid: "El cliente no pagó nada por este producto, así que no hay dinero que devolver.",
  restock: "El producto está en la tienda y se puede vender",
  restockHint: "Si no lo marcas, no vuelve a las existencias y su costo cuenta como pérdida.",
  refund: "Aceptar y devolver",
  discount: "Aceptar y descontar",
  replaceHelp:
    "Se crea un pedido confirmado con este producto, para la misma persona y el mismo lugar. No se cobra nada, ni el envío.",
  replace: "Crear la reposición",
  voucherHelp:
    "El cliente recibe un código de un solo uso, que se descuenta de otro pedido. Este pedido no cambia.",
  voucherAmount: "Importe del vale",
  itCost: (amount: string): string => `Lo reclamado le costó ${amount}, con su parte del descuento.`,
  costNothing: "El cliente no pagó nada por este producto.",
  giveVoucher: "Aceptar y dar el vale",
  withdraw: "Anular el vale",
  withdrawTitle: "¿Anular este vale?",
  withdrawText: "El código deja de valer, y la reclamación vuelve a esperar tu respuesta.",
  reason: "Motivo",
  reasonHint: "El cliente lo leerá tal como lo escribas.",
  refuse: "Rechazar la reclamación",
  tell: "Escribirle por WhatsApp",
  noMail: "El cliente no recibe correo: avísale tú.",
  replaces: "Reposición sin costo, por una reclamación:",
};

const en: typeof es = {
  title: "Claims",
  one: "Claim",
  states: { open: "To answer", answered: "Answered" },
  empty: { open: "No claims to answer", answered: "You have answered none yet" },
  emptyHelp: "A buyer can report a problem from their order, for some days after its delivery.",
  photo: (place) => `Open photo ${place}`,
  earlier: "Also on this order",
  refundedBefore: (amount) => `A refund has already taken ${amount} off the price.`,
  question: "What is your answer?",
  answers: { refund: "Refund", replacement: "Replace", voucher: "Give a voucher", refusal: "Refuse" },
  comesOff: (amount) => `${amount} comes off the order: what it cost, with its share of the discount.`,
  wasRefunded: (amount) => `The ${amount} that I have refunded was for this`,
  wasNotRefunded: "What I have refunded was for something else",
  nothingPaid: "The buyer paid nothing for this item, so there is no money to refund.",
  restock: "The item is in the store and can be sold",
  restockHint: "Unless you tick this, it does not go back in stock, and its cost counts as a loss.",
  refund: "Accept and refund",
  discount: "Accept and take it off",
  replaceHelp:
    "This makes a confirmed order of this item, for the same person and place. Nothing is charged, not even the delivery.",
  replace: "Make the replacement",
  voucherHelp:
    "The buyer gets a code with one use, which comes off another order. This order does not change.",
  voucherAmount: "The voucher's amount",
  itCost: (amount) => `The claimed goods cost them ${amount}, with their share of the discount.`,
  costNothing: "The buyer paid nothing for this item.",
  giveVoucher: "Accept and give the voucher",
  withdraw: "Withdraw the voucher",
  withdrawTitle: "Withdraw this voucher?",
  withdrawText: "The code stops working, and the claim awaits your answer again.",
  reason: "Reason",
  reasonHint: "The buyer will read it as you write it.",
  refuse: "Refuse the claim",
  tell: "Write to them on WhatsApp",
  noMail: "The buyer gets no mail: tell them yourself.",
  replaces: "A free replacement, for a claim:",
};

export function useClaimTexts(): typeof es {
  return { es, en }[useLanguage()];
}
