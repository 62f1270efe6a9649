import type { Language } from "#domain/text/language.ts";
import { useTexts } from "./texts.ts";

export function useLanguage(): Language {
  return useTexts().common.locale.startsWith("en") ? "en" : "es";
}
