import type { Language } from "#domain/text/language.ts";
import { useLanguage } from "#web/i18n/texts.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";

/** The words of the layout and of shared parts. Each section keeps its own, which load with its screens. */
export type AdminTexts = typeof es;

export { useLanguage };

/** Kept apart from the storefront's catalogues, which every shopper downloads whole. */
export const adminTexts: Record<Language, AdminTexts> = { es, en };

export function useAdminTexts(): AdminTexts {
  return adminTexts[useLanguage()];
}
