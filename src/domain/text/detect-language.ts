import Negotiator from "negotiator";
import { isLanguage, type Language } from "./language.ts";

/**
 * The visitor's own choice, else whichever of the two the browser likes best, else Spanish.
 * For the server only: the library would weigh on a shopper's download.
 */
export function detectLanguage(chosen: string | undefined, acceptLanguage: string | null = null): Language {
  if (isLanguage(chosen)) return chosen;
  const tags = new Negotiator({ headers: { "accept-language": acceptLanguage ?? "" } }).languages();
  return tags.map((tag) => tag.toLowerCase().split("-")[0]).find(isLanguage) ?? "es";
}
