import { LANGUAGE_COOKIE } from "#domain/store/cookies.ts";
import { isLanguage, type Language } from "#domain/text/language.ts";
import { keepPreference, readCookie } from "../api/cookies.ts";
import { readStored, writeStored } from "../browser/storage.ts";

export const LANGUAGE_STORAGE_KEY = "language";

const cookieLanguage = (): string | undefined => readCookie(document.cookie, LANGUAGE_COOKIE);

/**
 * Keeps the choice in local storage, and mirrors it in the cookie that the server reads.
 * True when the cookie had been lost and the page is in the wrong language, so it must be loaded again.
 */
export function restoreLanguageChoice(rendered: Language): boolean {
  const chosen = cookieLanguage();
  if (isLanguage(chosen)) {
    writeStored("localStorage", LANGUAGE_STORAGE_KEY, chosen);
    return false;
  }
  const stored = readStored("localStorage", LANGUAGE_STORAGE_KEY);
  if (!isLanguage(stored)) return false;
  keepPreference(LANGUAGE_COOKIE, stored);
  return stored !== rendered && cookieLanguage() === stored;
}

/** The language that the server wrote this page in, for code outside React. */
export function documentLanguage(): Language {
  return document.documentElement.lang === "en" ? "en" : "es";
}
