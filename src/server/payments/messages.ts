import type { Localized } from "#domain/language.ts";

export const paymentMessages = {
  unknownForm: {
    es: "Esa forma de pago no está disponible. Elige otra.",
    en: "That payment method is not available. Please choose another.",
  },
} satisfies Record<string, Localized>;
