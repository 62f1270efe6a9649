/** The cookies that both the server and the browser read. */
export const LANGUAGE_COOKIE = "language";
export const CURRENCY_COOKIE = "currency";
export const DATA_SAVER_COOKIE = "data-saver";
export const CSRF_COOKIE = "XSRF-TOKEN";
export const CSRF_HEADER = "X-XSRF-TOKEN";

export const COOKIE_LIFETIME_SECONDS: number = 365 * 24 * 60 * 60;
