import { COOKIE_LIFETIME_SECONDS, LOGGED_OUT_COOKIE, SIGNED_IN_COOKIE } from "#domain/store/cookies.ts";

/** `cookies` is a Cookie header or `document.cookie`. */
export function readCookie(cookies: string | null, name: string): string | undefined {
  return cookies
    ?.split(/;\s*/)
    .find((pair) => pair.startsWith(`${name}=`))
    ?.slice(name.length + 1);
}

/** A Set-Cookie header, or what to assign to `document.cookie`. */
export function preferenceCookie(name: string, value: string): string {
  return `${name}=${encodeURIComponent(value)}; Max-Age=${COOKIE_LIFETIME_SECONDS}; Path=/; SameSite=Lax`;
}

/** In a store served over HTTPS, every cookie must be `Secure`. */
export function securedFor(storeUrl: string, cookie: string): string {
  return storeUrl.startsWith("https:") && !/; Secure\b/.test(cookie) ? `${cookie}; Secure` : cookie;
}

export function keepPreference(name: string, value: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS and a recent browser.
  document.cookie = securedFor(location.origin, preferenceCookie(name, value));
}

export function hasLoggedOut(): boolean {
  return Boolean(readCookie(document.cookie, LOGGED_OUT_COOKIE));
}

/** Who is logged in, as far as the browser can tell with no connection. 0 for a guest. */
export function signedInUser(): number {
  const [userId = 0, end = 0] = readCookie(document.cookie, SIGNED_IN_COOKIE)?.split(".").map(Number) ?? [];
  return !hasLoggedOut() && end * 1000 > Date.now() ? userId : 0;
}

/** The field that carries the CSRF cookie's token in a posted form. */
export const CSRF_FIELD = "_token";
