import { MAX_CART_LINES } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";

export const cartMessages = {
  soldOut: (name: string): Localized => ({ es: `Se agotó: ${name}.`, en: `Sold out: ${name}.` }),
  tooFew: (name: string, available: number): Localized => ({
    es: `Solo ${available === 1 ? "queda 1 unidad" : `quedan ${available} unidades`} de ${name}.`,
    en: `Only ${available} left of ${name}.`,
  }),
  tooManyLines: {
    es: `El carrito admite ${MAX_CART_LINES} productos distintos como máximo.`,
    en: `A cart holds at most ${MAX_CART_LINES} different products.`,
  },
};
