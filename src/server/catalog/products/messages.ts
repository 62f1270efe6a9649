import type { Localized } from "#domain/text/language.ts";

export const catalogMessages = {
  unknownProduct: {
    es: "Ese producto no existe o ya no está a la venta.",
    en: "That product does not exist or is no longer for sale.",
  },
  minAboveMax: {
    es: "El precio mínimo no puede ser mayor que el máximo.",
    en: "The minimum price cannot be above the maximum.",
  },
} satisfies Record<string, Localized>;
