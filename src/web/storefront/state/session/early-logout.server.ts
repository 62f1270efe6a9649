import { LOGGED_OUT_COOKIE } from "#domain/store/cookies.ts";
import { endBodyWith } from "#web/document/inline-script.server.ts";
import { preferenceCookie, securedFor } from "../../../api/cookies.ts";
import { inlineScript } from "../../../document/inline-script.server.ts";
import { MARK_KEY } from "./browser-session.ts";

const LOGOUT_FORM = 'action="/logout"';

// biome-ignore-start lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS and a recent browser.
/** An `inlineScript`. */
function noteLogout(selector: string, cookie: string, markKey: string): void {
  addEventListener("submit", ({ target, defaultPrevented }) => {
    if (defaultPrevented || !(target as Element).matches(selector)) return;
    document.cookie = cookie;
    localStorage.removeItem(markKey);
  });
}
// biome-ignore-end lint/suspicious/noDocumentCookie: see above.

const logoutScript = inlineScript(noteLogout);

/** The connection may drop before a page's scripts arrive. Its plain logout form then fails, and must still log the user out. */
export function withEarlyLogout(html: string, publicUrl: string): string {
  if (!html.includes(LOGOUT_FORM)) return html;
  const cookie = securedFor(publicUrl, preferenceCookie(LOGGED_OUT_COOKIE, "1"));
  return endBodyWith(html, logoutScript(`[${LOGOUT_FORM}]`, cookie, MARK_KEY));
}
