import type { Language } from "../text/language.ts";

/** Says whom a reply was made for, so that a browser knows when its saved copies are someone else's. */
export const VIEWER_HEADER = "Viewer";

/** `12 es`, or `12 es USD` where the currency is known. A guest is 0. */
export function describeViewer(userId: number | undefined, language: Language, currency?: string): string {
  return [userId ?? 0, language, currency].join(" ").trim();
}

/** Whether `seen`, which may lack its currency, is `viewer`. */
export function isSameViewer(viewer: string, seen: string): boolean {
  return `${viewer} `.startsWith(`${seen} `);
}

/** The language and the currency, which are all that a catalogue depends on. */
export function termsOfViewer(viewer: string): string {
  return viewer.replace(/^\d+ /, "");
}

/** 0 for a guest. */
export function userOfViewer(viewer: string): number {
  return Number.parseInt(viewer, 10);
}

/** A guest with the same language and currency. */
export function asGuest(viewer: string): string {
  return `0 ${termsOfViewer(viewer)}`;
}
