import { useInsertionEffect } from "react";
import { useLocation } from "react-router";
import { CSRF_COOKIE } from "#domain/store/cookies.ts";
import { hasLoggedOut, readCookie, signedInUser } from "#web/api/cookies.ts";
import { clearStored, readAllStored, readStored, writeStored } from "#web/browser-storage.ts";
import { closePage, isPageClosed } from "#web/closed-page.ts";
import { LANGUAGE_STORAGE_KEY } from "#web/i18n/language-choice.ts";
import { navigationType } from "#web/navigation-type.ts";
import { TAB_DRAFT_PREFIX } from "#web/ui/forms/tab-draft.ts";
import { holdDraftWhile, settleDrafts } from "../checkout/held-draft.ts";

/** Whose data the storage holds: a user's id, or nothing for a guest. */
const HOLDER_KEY = "user-id";
/** Without it, what a user left is erased outright and not held for their next login. */
export const MARK_KEY = "session-mark";
/** What a member of the team typed in the back office, with their `userId`. */
export const OFFICE_DRAFTS_KEY = "office-drafts";
/** This tab's half-filled forms, out of sight until the user whose session ended logs in again. */
const HELD_FORMS_KEY = "held-forms";

interface HeldForms {
  userId: number;
  drafts: [key: string, values: unknown][];
}

/** Every login changes this, and every logout that the server answers. A session that runs out, or ends with the browser, does not. */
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
  const office = readStored("localStorage", OFFICE_DRAFTS_KEY) as { userId: number } | null;
  if (userId === null && hasSessionLapsed(holder)) {
    const drafts = readAllStored("sessionStorage", TAB_DRAFT_PREFIX);
    holdDraftWhile(() => handStorageTo(null), holder);
    writeStored("localStorage", OFFICE_DRAFTS_KEY, office);
    if (drafts.length > 0) writeStored("sessionStorage", HELD_FORMS_KEY, { userId: holder, drafts });
  } else handStorageTo(userId);
  if (userId !== null) {
    if (office?.userId !== userId) writeStored("localStorage", OFFICE_DRAFTS_KEY, null);
    const held = readStored("sessionStorage", HELD_FORMS_KEY) as HeldForms | null;
    writeStored("sessionStorage", HELD_FORMS_KEY, null);
    if (held?.userId === userId)
      for (const [key, values] of held.drafts) writeStored("sessionStorage", key, values);
  }
  writeStored("localStorage", MARK_KEY, userId && sessionMark());
  settleDrafts(userId);
}

/** For a page that opens with no connection, before anything reads the storage. */
export function dropEndedSession(): void {
  if (!signedInUser()) takeStorage(null);
}

/** The user of the cookies when this page loaded. It is not the page's own, which a wrong clock would contradict. */
let userAtLoad = 0;

function startAfresh(): void {
  if (isPageClosed()) return;
  closePage();
  location.reload();
}

function checkCookies(): void {
  if (userAtLoad && signedInUser() !== userAtLoad) startAfresh();
}

/** A page made for one person loads again when their session ends, or another tab logs in. Returns how to stop. */
export function followSession(userId: number | null): () => void {
  const isStale = (): boolean => readStored("localStorage", HOLDER_KEY) !== userId;
  const checkStorage = (): unknown => isStale() && startAfresh();
  userAtLoad = userId ? signedInUser() : 0;

  // Back and Forward may show a page from the browser's cache, which knows less than the storage does.
  if ((navigationType() === "back_forward" && isStale()) || (userId && hasLoggedOut())) startAfresh();
  else takeStorage(userId);

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("storage", ({ key }) => key === HOLDER_KEY && checkStorage(), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && checkStorage(), { signal });
  // No event tells of a cookie's end, so it is looked for whenever someone comes to the page.
  for (const event of ["pageshow", "popstate", "visibilitychange"])
    addEventListener(event, checkCookies, { signal });
  return () => listening.abort();
}

/** Each layout calls this once. */
export function useSessionSync(userId: number | null): void {
  const { pathname } = useLocation();
  // This kind of effect runs before a screen's layout effects, which read the storage, and before it is painted.
  useInsertionEffect(() => followSession(userId), [userId]);
  useInsertionEffect(checkCookies, [pathname]);
}
