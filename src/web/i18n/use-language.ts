import type { Language } from "#domain/language.ts";
import { useTexts } from "./texts.ts";

/** For a screen that keeps its own texts, out of the catalogues that every shopper downloads. */
export function useLanguage(): Language {
  return useTexts().common.locale.startsWith("en") ? "en" : "es";
}
