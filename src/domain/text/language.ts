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

/** The visitor's own choice, else whichever of the two the browser likes best, else Spanish. */
export function detectLanguage(chosen: string | undefined, acceptLanguage: string | null = null): Language {
  if (isLanguage(chosen)) return chosen;
  const preferred = (acceptLanguage ?? "")
    .toLowerCase()
    .split(",")
    .map((entry) => ({
      language: entry.trim().split(/[-;\s]/)[0],
      weight: Number(/;\s*q=([\d.]+)/.exec(entry)?.[1] ?? 1),
    }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ language }) => language);
  return preferred.find(isLanguage) ?? "es";
}
