import { DATA_SAVER_COOKIE } from "#domain/store/cookies.ts";
import { readCookie } from "#web/api/cookies.ts";

/** The shopper's own choice wins over their browser's. */
export function wantsToSaveData({ headers }: Request): boolean {
  const chosen = readCookie(headers.get("Cookie"), DATA_SAVER_COOKIE);
  if (chosen === "on" || chosen === "off") return chosen === "on";
  return /^on\b/i.test(headers.get("Save-Data") ?? "");
}
