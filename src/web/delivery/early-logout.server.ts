import { LOGGED_OUT_COOKIE } from "#domain/cookies.ts";
import { preferenceCookie, securedFor } from "../api/cookies.ts";
import { MARK_KEY } from "../storefront/account/browser-session.ts";
import { endBodyWith } from "./late-scripts.server.ts";
import { NONCE_MARK } from "./page-policy.server.ts";

const LOGOUT_FORM = 'action="/logout"';

// biome-ignore-start lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS and a recent browser.
/** Runs in the page, from its own source, so it can use nothing else of this module. */
function noteLogout(selector: string, cookie: string, markKey: string): void {
  addEventListener("submit", ({ target, defaultPrevented }) => {
    if (defaultPrevented || !(target as Element).matches(selector)) return;
    document.cookie = cookie;
    localStorage.removeItem(markKey);
  });
}
// biome-ignore-end lint/suspicious/noDocumentCookie: see above.

const NOTE_LOGOUT = String(noteLogout).replace(/\n\s*/g, " ");

/** The line may drop before a page's scripts arrive. Its plain logout form then fails, and must still log out. */
export function withEarlyLogout(html: string, publicUrl: string): string {
  if (!html.includes(LOGOUT_FORM)) return html;
  const cookie = securedFor(publicUrl, preferenceCookie(LOGGED_OUT_COOKIE, "1"));
  const given = JSON.stringify([`[${LOGOUT_FORM}]`, cookie, MARK_KEY]);
  return endBodyWith(html, `<script nonce="${NONCE_MARK}">(${NOTE_LOGOUT})(...${given})</script>`);
}
