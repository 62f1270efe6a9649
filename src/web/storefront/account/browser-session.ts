import { useInsertionEffect } from "react";
import { CSRF_COOKIE } from "#domain/cookies.ts";
import { readCookie } from "#web/api/cookies.ts";
import { clearStored, readStored, writeStored } from "#web/browser-storage.ts";
import { LANGUAGE_STORAGE_KEY } from "#web/i18n/language-choice.ts";
import { holdDraftWhile, settleDrafts } from "../checkout/held-draft.ts";

/** Whose data the storage holds: a user's id, or nothing for a guest. */
const HOLDER_KEY = "user-id";
const MARK_KEY = "session-mark";

/** Every login and logout changes this. A session that runs out, or ends with the browser, does not. */
function sessionMark(): string {
  return readCookie(document.cookie, CSRF_COOKIE)?.slice(0, 8) ?? "";
}

/** What a user left is erased when anyone else takes over. What a guest left is theirs when they log in. */
export function handStorageTo(userId: number | null): void {
  for (const area of ["localStorage", "sessionStorage"] as const) {
    if ((readStored(area, HOLDER_KEY) ?? userId) !== userId) clearStored(area, LANGUAGE_STORAGE_KEY);
    writeStored(area, HOLDER_KEY, userId);
  }
}

function hasSessionLapsed(holder: unknown): boolean {
  return holder !== null && readStored("localStorage", MARK_KEY) === sessionMark();
}

function takeStorage(userId: number | null): void {
  const holder = readStored("localStorage", HOLDER_KEY);
  if (userId === null && hasSessionLapsed(holder)) holdDraftWhile(() => handStorageTo(null), holder);
  else handStorageTo(userId);
  writeStored("localStorage", MARK_KEY, userId && sessionMark());
  settleDrafts(userId);
}

/** A page made for one person loads again when another tab logs in or out. Returns how to stop. */
export function followSession(userId: number | null): () => void {
  const isStale = (): boolean => readStored("localStorage", HOLDER_KEY) !== userId;
  const reloadIfStale = (): unknown => isStale() && location.reload();

  // Back and Forward may show a page from the browser's cache, which knows less than the storage does.
  const [entry] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (entry?.type === "back_forward" && isStale()) location.reload();
  else takeStorage(userId);

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("storage", ({ key }) => key === HOLDER_KEY && reloadIfStale(), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && reloadIfStale(), { signal });
  return () => listening.abort();
}

/** The layout calls this once. */
export function useSessionSync(userId: number | null): void {
  // This kind of effect runs before a screen's layout effects, which read the storage.
  useInsertionEffect(() => followSession(userId), [userId]);
}
