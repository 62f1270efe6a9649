import type { Localized } from "#domain/text/language.ts";

export const currencyMessages = {
  changed: { es: "Moneda cambiada", en: "Currency changed successfully" },
  unknown: (codes: string[]): Localized => ({
    es: `La tienda no usa esa moneda. Elige una de estas: ${codes.join(", ")}.`,
    en: `The store does not use that currency. Choose one of: ${codes.join(", ")}.`,
  }),
};
