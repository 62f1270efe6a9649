import type { PageSlug } from "#domain/store/pages.ts";

/** What the links to the pages of text say. The pages themselves come from the server. */
export const pages: Record<PageSlug, string> = {
  faq: "Preguntas frecuentes",
  "shipping-policy": "Envíos",
  returns: "Devoluciones",
  contact: "Contacto",
  about: "Quiénes somos",
  terms: "Términos",
  "privacy-policy": "Política de privacidad",
};
