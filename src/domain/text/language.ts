export type Language = "es" | "en";

/** A text of the product. Leaving out a language fails the type check. */
export type Localized = Record<Language, string>;

/** A text that the merchant writes: English is optional. */
export interface MerchantText {
  es: string;
  en?: string | null;
}

export function isLanguage(value: unknown): value is Language {
  return value === "es" || value === "en";
}

export function inLanguage(text: MerchantText, language: Language): string {
  return (language === "en" && text.en) || text.es;
}
