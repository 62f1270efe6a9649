import { useLanguage } from "../texts/admin-texts.ts";
import { en } from "./texts-en.ts";
import { es } from "./texts-es.ts";

export function useImportTexts(): typeof es {
  return { es, en }[useLanguage()];
}
