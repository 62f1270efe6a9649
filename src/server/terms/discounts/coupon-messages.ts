import type { Localized } from "#domain/text/language.ts";

export const couponMessages = {
  unknown: {
    es: "Ese código no existe, o ya no está activo.",
    en: "That code does not exist, or is no longer active.",
  },
  early: (code: string): Localized => ({
    es: `El código ${code} todavía no se puede usar.`,
    en: `The code ${code} cannot be used yet.`,
  }),
  expired: (code: string): Localized => ({
    es: `El código ${code} ya venció.`,
    en: `The code ${code} has expired.`,
  }),
  usedUp: (code: string): Localized => ({
    es: `El código ${code} ya se agotó.`,
    en: `The code ${code} has been used up.`,
  }),
  usedByBuyer: (code: string): Localized => ({
    es: `Ya usaste el código ${code}.`,
    en: `You have already used the code ${code}.`,
  }),
  freeWithCode: { es: "Gratis con el código", en: "Free with the code" },
  short: (code: string, missing: string): Localized => ({
    es: `Te faltan ${missing} en productos para usar el código ${code}.`,
    en: `Add ${missing} more in products to use the code ${code}.`,
  }),
};
