import { useInsertionEffect } from "react";
import { useLocation } from "react-router";
import { CSRF_COOKIE } from "#domain/store/cookies.ts";
import { hasLoggedOut, readCookie, signedInUser } from "#web/api/cookies.ts";
import { watchLine } from "#web/api/waiting-line.ts";
import { closePage, isPageClosed } from "#web/browser/closed-page.ts";
import { navigationType } from "#web/browser/navigation-type.ts";
import { clearStored, readAllStored, readStored, writeStored } from "#web/browser/storage.ts";
import { LANGUAGE_STORAGE_KEY } from "#web/i18n/language-choice.ts";
import { TAB_DRAFT_PREFIX } from "#web/ui/forms/tab-draft.ts";
import { holdDraftWhile, settleDrafts } from "../outbox/held-draft.ts";

/** Whose data the storage holds: a user's id, or nothing for a guest. */
const HOLDER_KEY = "user-id";
/** Without this mark, what a user left is erased outright and not held for their next login. */
export const MARK_KEY = "session-mark";
/** Starts the keys of a team member's unsaved work, which outlasts their session. Each entry has their `userId`. */
export const ADMIN_PREFIX = "office-";
/** Starts the keys of what names nobody and records money, which no change of user erases. */
export const LASTING_PREFIX = "unsent-";
/** This tab's half-filled forms, out of sight until the user whose session ended logs in again. */
const HELD_FORMS_KEY = "held-forms";

interface HeldForms {
  userId: number;
  drafts: [key: string, values: unknown][];
}

/** Changes at every login and answered logout, but not when a session runs out or ends with the browser. */
function sessionMark(): string {
  return readCookie(document.cookie, CSRF_COOKIE)?.slice(0, 8) ?? "";
}

/** What a user left is erased when anyone else takes over. What a guest left is theirs when they log in. */
export function handStorageTo(userId: number | null): void {
  for (const area of ["localStorage", "sessionStorage"] as const) {
    if ((readStored(area, HOLDER_KEY) ?? userId) !== userId)
      clearStored(area, (key) => key === LANGUAGE_STORAGE_KEY || key.startsWith(LASTING_PREFIX));
    writeStored(area, HOLDER_KEY, userId);
  }
}

function hasSessionLapsed(holder: unknown): boolean {
  return holder !== null && readStored("localStorage", MARK_KEY) === sessionMark();
}

function takeStorage(userId: number | null): void {
  const holder = readStored("localStorage", HOLDER_KEY);
  const admin = readAllStored("localStorage", ADMIN_PREFIX) as [string, { userId: number } | null][];
  if (userId === null && hasSessionLapsed(holder)) {
    const drafts = readAllStored("sessionStorage", TAB_DRAFT_PREFIX);
    holdDraftWhile(() => handStorageTo(null), holder);
    for (const [key, work] of admin) writeStored("localStorage", key, work);
    if (drafts.length > 0) writeStored("sessionStorage", HELD_FORMS_KEY, { userId: holder, drafts });
  } else handStorageTo(userId);
  if (userId !== null) {
    for (const [key, work] of admin) if (work?.userId !== userId) writeStored("localStorage", key, null);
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

/** The user of the cookies when this page loaded. A wrong clock can make it differ from the page's user. */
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
  // No event tells of a cookie's end, so the cookies are checked whenever someone comes to the page.
  for (const event of ["pageshow", "popstate", "visibilitychange"])
    addEventListener(event, checkCookies, { signal });
  // And after a wait in line, so that what was waiting is not sent again as someone else's.
  signal.onabort = watchLine(checkCookies);
  return () => listening.abort();
}

/** Each layout calls this once. */
export function useSessionSync(userId: number | null): void {
  const { pathname } = useLocation();
  // This kind of effect runs before a screen's layout effects, which read the storage, and before it is painted.
  useInsertionEffect(() => followSession(userId), [userId]);
  useInsertionEffect(checkCookies, [pathname]);
}
