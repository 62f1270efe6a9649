import { type Context, createContext, useContext } from "react";
import type { Language } from "#domain/text/language.ts";
import type * as es from "./es/index.ts";

/** Spanish defines the keys. The English catalogue has this type, so a key missing from it fails the type check. */
export type Texts = typeof es;

export const TextsContext: Context<Texts | null> = createContext<Texts | null>(null);

export function useTexts(): Texts {
  const texts = useContext(TextsContext);
  if (!texts) throw new Error("The entry point must provide the texts.");
  return texts;
}

export function useLanguage(): Language {
  return useTexts().common.locale.startsWith("en") ? "en" : "es";
}
