import type { Localized } from "#domain/text/language.ts";

export const historyMessages = {
  gone: (name: string): Localized => ({ es: `Ya no se vende: ${name}.`, en: `No longer sold: ${name}.` }),
  reduced: (name: string, available: number, ordered: number): Localized => ({
    es: `${name}: solo hay ${available} de ${ordered}.`,
    en: `${name}: only ${available} of ${ordered} available.`,
  }),
  cartFull: (name: string): Localized => ({
    es: `No cupo en el carrito: ${name}.`,
    en: `No room in the cart for: ${name}.`,
  }),
};
