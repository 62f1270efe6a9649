import { DATA_SAVER_COOKIE } from "#domain/store/cookies.ts";
import { readCookie } from "#web/api/cookies.ts";

/** A saved copy is drawn by the full storefront even in data saver, so the browser must also know the choice. */
export function browserSavesData(): boolean {
  const choice = readCookie(document.cookie, DATA_SAVER_COOKIE);
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  return choice ? choice === "on" : Boolean(connection?.saveData);
}
