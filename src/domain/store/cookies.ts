/** The cookies that both the server and the browser read. */
export const LANGUAGE_COOKIE = "language";
export const CURRENCY_COOKIE = "currency";
/** Where the shopper's orders go: see `placeCookie`. */
export const PLACE_COOKIE = "place";
/** The discount code that the shopper has given. */
export const CODE_COOKIE = "code";
export const DATA_SAVER_COOKIE = "data-saver";
/** `<user id>.<end of the session, in Unix seconds>`. It lives as long as the session's own, which no script can read. */
export const SIGNED_IN_COOKIE = "signed-in";
/** Set by a browser that logs out. The server ends the session that comes with it, whenever that is. */
export const LOGGED_OUT_COOKIE = "logged-out";
/** Names the browser, and is renewed at every login and logout. No script can read it. */
export const VISITOR_COOKIE = "visitor";
/** A checkout that was posted without scripts. */
export const KEPT_FORM_COOKIE = "checkout";
export const CSRF_COOKIE = "XSRF-TOKEN";
export const CSRF_HEADER = "X-XSRF-TOKEN";

export const COOKIE_LIFETIME_SECONDS: number = 365 * 24 * 60 * 60;
