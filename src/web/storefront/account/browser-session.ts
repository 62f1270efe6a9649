import { useInsertionEffect } from "react";
import { clearStored, readStored, writeStored } from "#web/browser-storage.ts";
import { LANGUAGE_STORAGE_KEY } from "#web/i18n/language-choice.ts";
import { holdDraftWhile, releaseDraft } from "../checkout/held-draft.ts";

/** Whose data the storage holds: a user's id, or nothing for a guest. */
const HOLDER_KEY = "user-id";

/** What a user left is erased when anyone else takes over. What a guest left is theirs when they log in. */
export function handStorageTo(userId: number | null): void {
  for (const area of ["localStorage", "sessionStorage"] as const) {
    if ((readStored(area, HOLDER_KEY) ?? userId) !== userId) clearStored(area, LANGUAGE_STORAGE_KEY);
    writeStored(area, HOLDER_KEY, userId);
  }
}

/** A logout has erased the holder already, or else lands on the home page. Here the session ended by itself. */
function isPurchaseInterrupted(holder: unknown): boolean {
  const isTabsHolder = holder !== null && holder === readStored("sessionStorage", HOLDER_KEY);
  return isTabsHolder && ["/checkout", "/login"].includes(location.pathname);
}

function takeStorage(userId: number | null): void {
  const holder = readStored("localStorage", HOLDER_KEY);
  if (userId === null && isPurchaseInterrupted(holder)) holdDraftWhile(() => handStorageTo(null), holder);
  else handStorageTo(userId);
  if (userId !== null) releaseDraft(userId);
}

/** The layout calls this once. A page made for one person loads again when another tab logs in or out. */
export function useSessionSync(userId: number | null): void {
  // This kind of effect runs before a screen's layout effects, which read the storage.
  useInsertionEffect(() => {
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
  }, [userId]);
}
