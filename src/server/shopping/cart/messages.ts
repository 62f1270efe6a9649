import { MAX_CART_LINES } from "#domain/store/limits.ts";

export const cartMessages = {
  tooManyLines: {
    es: `El carrito admite ${MAX_CART_LINES} productos distintos como máximo.`,
    en: `A cart holds at most ${MAX_CART_LINES} different products.`,
  },
};
