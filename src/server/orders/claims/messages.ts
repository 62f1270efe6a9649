import { MAX_CLAIMS_ON_LINE } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";
import { formatDay } from "#domain/time/day-name.ts";

export const claimMessages = {
  notFound: { es: "No encontramos esa reclamación.", en: "We could not find that claim." },
  notDelivered: {
    es: "Solo se puede reclamar un pedido entregado.",
    en: "Only a delivered order takes claims.",
  },
  notTaken: {
    es: "Este pedido no admite reclamaciones por aquí. Habla con la tienda.",
    en: "This order takes no claims here. Talk to the store.",
  },
  tooLate: (day: string): Localized => ({
    es: `El plazo para reclamar terminó el ${formatDay(day, "es")}. Habla con la tienda.`,
    en: `The time for claims ended on ${formatDay(day, "en")}. Talk to the store.`,
  }),
  needsWords: { es: "Cuéntanos qué pasó.", en: "Tell us what happened." },
  alreadyOpen: (name: string): Localized => ({
    es: `Ya tenemos una reclamación tuya de «${name}», que espera respuesta.`,
    en: `We already have your claim for “${name}”, and it awaits an answer.`,
  }),
  answered: {
    es: "La tienda ya respondió a esta reclamación, y no admite más fotos.",
    en: "The store has answered this claim, and it takes no more photos.",
  },
  repeated: {
    es: "La tienda ya respondió a esta misma reclamación. Si hay algo nuevo, cuéntalo con otras palabras.",
    en: "The store has answered this very claim. If there is something new, put it in other words.",
  },
  tooMany: (name: string): Localized => ({
    es: `«${name}» ya tiene ${MAX_CLAIMS_ON_LINE} reclamaciones. Habla con la tienda.`,
    en: `“${name}” already has ${MAX_CLAIMS_ON_LINE} claims. Talk to the store.`,
  }),
  nothingLeft: (name: string): Localized => ({
    es: `De «${name}» no queda nada por reclamar.`,
    en: `Nothing of “${name}” is left to claim.`,
  }),
  tooMuch: (name: string, most: string): Localized => ({
    es: `De «${name}» puedes reclamar como máximo ${most}.`,
    en: `You can claim at most ${most} of “${name}”.`,
  }),
};

/** The buyer and the team read the same sentence. */
export const OUTCOMES = {
  open: { es: "Espera la respuesta de la tienda.", en: "It awaits the store's answer." },
  reopened: {
    es: "La reposición se canceló, y espera otra respuesta de la tienda.",
    en: "The replacement was cancelled, and it awaits another answer from the store.",
  },
  refund: (amount: string): Localized => ({
    es: `Aceptada: se descuentan ${amount} del pedido, y lo pagado de más se devuelve.`,
    en: `Accepted: ${amount} comes off the order, and anything overpaid is refunded.`,
  }),
  replacement: (reference: string, day?: string | null): Localized => ({
    es: `Aceptada: se repone sin costo, con el pedido ${reference}${day ? `, para el ${formatDay(day, "es")}` : ""}.`,
    en: `Accepted: it is replaced at no charge, with order ${reference}${day ? `, for ${formatDay(day, "en")}` : ""}.`,
  }),
  worth: (amount: string, today?: string): Localized => ({
    es: today ? `${amount} (hoy, ${today})` : amount,
    en: today ? `${amount} (${today} today)` : amount,
  }),
  voucher: (worth: Localized, code: string): Localized => ({
    es: `Aceptada con un vale de ${worth.es} para otro pedido, con el código ${code}. Sirve una sola vez, y no paga el envío ni se suma a otro descuento de la compra. Si los productos cuestan menos que el vale, la diferencia se pierde.`,
    en: `Accepted with a voucher for ${worth.en} off another order, with the code ${code}. It works once, and neither pays for the delivery nor adds to another discount on the order. If the goods cost less than the voucher, the difference is lost.`,
  }),
  withheldVoucher: {
    es: "Aceptada con un vale. Quien compró lo tiene en su correo y en su cuenta.",
    en: "Accepted with a voucher. The buyer has it in their mail and their account.",
  },
  usedVoucher: {
    es: "Aceptada con un vale, que ya se usó en otro pedido.",
    en: "Accepted with a voucher, which has been used on another order.",
  },
  refusal: (reason: string | null): Localized => ({
    es: reason ? `No aceptada: ${reason}` : "No aceptada.",
    en: reason ? `Not accepted: ${reason}` : "Not accepted.",
  }),
};

export const NEW_CLAIM = {
  subject: (reference: string): Localized => ({
    es: `Pedido ${reference}: reclamación`,
    en: `Order ${reference}: claim`,
  }),
  text: { es: "Quien compró avisa de un problema:", en: "The buyer reports a problem:" },
  action: { es: "Responder", en: "Answer" },
};
