import type { ClaimAnswerKind } from "#domain/orders/claims.ts";
import type { Localized } from "#domain/text/language.ts";

export const answerMessages = {
  answered: (by: string): Localized => ({
    es: `${by} ya respondió a esta reclamación.`,
    en: `${by} has already answered this claim.`,
  }),
  nothingToRefund: {
    es: "El cliente no pagó nada por este producto, así que no hay nada que devolver.",
    en: "The buyer paid nothing for this item, so there is nothing to refund.",
  },
  voucherTooLarge: (most: string): Localized => ({
    es: `Puedes dar un vale de hasta ${most}. Uno mayor lo tiene que dar el dueño.`,
    en: `You can give a voucher of up to ${most}. Only the owner can give a larger one.`,
  }),
  needsAmount: {
    es: "El cliente no pagó nada por este producto. Escribe de cuánto es el vale.",
    en: "The buyer paid nothing for this item. Type the voucher's amount.",
  },
  nobodyToGive: {
    es: "El cliente pidió borrar sus datos, así que no le llegaría el vale. Elige otra respuesta.",
    en: "The buyer asked for their data to be erased, so a voucher would not reach them. Choose another answer.",
  },
  voucherUsed: {
    es: "El vale ya se usó en un pedido, así que no se puede anular.",
    en: "The voucher has been used on an order, so it cannot be withdrawn.",
  },
  notForSale: (name: string): Localized => ({
    es: `«${name}» ya no está a la venta como se pidió, así que no se puede reponer.`,
    en: `“${name}” is no longer sold as it was ordered, so it cannot be replaced.`,
  }),
  cannotReplace: ({ es, en }: Localized): Localized => ({
    es: `No se puede reponer. ${es}`,
    en: `It cannot be replaced. ${en}`,
  }),
};

export const voucherTexts = {
  use: { es: "Usar el vale", en: "Use the voucher" },
  amount: { es: "Vale", en: "Voucher" },
  withdrawn: (code: string): Localized => ({
    es: `La tienda anuló el vale ${code}, y te dará otra respuesta.`,
    en: `The store has withdrawn the voucher ${code}, and will give you another answer.`,
  }),
};

/** Stands where an order names its way to pay. */
export const replacementOf = (reference: string): Localized => ({
  es: `Reposición sin costo del pedido ${reference}`,
  en: `Free replacement for order ${reference}`,
});

/** For the log. Each is followed by an order's reference. */
export const DEEDS: Record<ClaimAnswerKind | "placed" | "withdrawn", Localized> = {
  refund: { es: "Aceptó con una devolución una reclamación del pedido", en: "Refunded a claim on order" },
  replacement: {
    es: "Aceptó con una reposición una reclamación del pedido",
    en: "Replaced the goods of a claim on order",
  },
  voucher: { es: "Aceptó con un vale una reclamación del pedido", en: "Gave a voucher for a claim on order" },
  withdrawn: { es: "Anuló un vale del pedido", en: "Withdrew a voucher of order" },
  refusal: { es: "Rechazó una reclamación del pedido", en: "Refused a claim on order" },
  placed: { es: "Creó como reposición el pedido", en: "Made a replacement, order" },
};
