import type { Localized } from "#domain/language.ts";

export const orderMessages = {
  notFound: {
    es: "No encontramos ese pedido. Comprueba que el enlace esté completo.",
    en: "We could not find that order. Check that the link is complete.",
  },
} satisfies Record<string, Localized>;
