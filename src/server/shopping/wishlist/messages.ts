import { MAX_WISHES } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";

export const wishlistMessages = {
  full: {
    es: `La lista de deseos admite ${MAX_WISHES} productos como máximo. Quita alguno para añadir otro.`,
    en: `A wishlist holds at most ${MAX_WISHES} products. Remove one to add another.`,
  },
} satisfies Record<string, Localized>;
