import type { Language } from "#domain/text/language.ts";
import { useLanguage } from "#web/i18n/use-language.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";

/** The words of the frame and of shared parts. Each section keeps its own, which load with its screens. */
export type OfficeTexts = typeof es;

export { useLanguage };

/** Kept apart from the storefront's catalogues, which every shopper downloads whole. */
export const officeTexts: Record<Language, OfficeTexts> = { es, en };

export function useOfficeTexts(): OfficeTexts {
  return officeTexts[useLanguage()];
}
