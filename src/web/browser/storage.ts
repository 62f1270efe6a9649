import { isPageClosed } from "./closed-page.ts";

/** Storage can be turned off, full or tampered with. The store works without it, so each failure is ignored. */

type Area = "localStorage" | "sessionStorage";

export function readStored(area: Area, key: string): unknown {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

export function readAllStored(area: Area, prefix: string): [key: string, value: unknown][] {
  try {
    return Object.keys(window[area]).flatMap((key) =>
      key.startsWith(prefix) ? [[key, readStored(area, key)]] : [],
    );
  } catch {
    return [];
  }
}

/** Null removes the entry. */
export function writeStored(area: Area, key: string, value: unknown): void {
  if (isPageClosed()) return;
  try {
    if (value === null) window[area].removeItem(key);
    else window[area].setItem(key, JSON.stringify(value));
  } catch {
    // See above.
  }
}

export function clearStored(area: Area, isKept: (key: string) => boolean): void {
  if (isPageClosed()) return;
  try {
    for (const key of Object.keys(window[area])) if (!isKept(key)) window[area].removeItem(key);
  } catch {
    // See above.
  }
}
