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
  notForSale: (name: string): Localized => ({
    es: `«${name}» ya no está a la venta como se pidió, así que no se puede reponer.`,
    en: `“${name}” is no longer sold as it was ordered, so it cannot be replaced.`,
  }),
  cannotReplace: ({ es, en }: Localized): Localized => ({
    es: `No se puede reponer. ${es}`,
    en: `It cannot be replaced. ${en}`,
  }),
};

/** Stands where an order names its way to pay. */
export const replacementOf = (reference: string): Localized => ({
  es: `Reposición sin costo del pedido ${reference}`,
  en: `Free replacement for order ${reference}`,
});

/** For the log. Each is followed by an order's reference. */
export const DEEDS: Record<ClaimAnswerKind | "placed", Localized> = {
  refund: { es: "Aceptó con una devolución una reclamación del pedido", en: "Refunded a claim on order" },
  replacement: {
    es: "Aceptó con una reposición una reclamación del pedido",
    en: "Replaced the goods of a claim on order",
  },
  refusal: { es: "Rechazó una reclamación del pedido", en: "Refused a claim on order" },
  placed: { es: "Creó como reposición el pedido", en: "Made a replacement, order" },
};
