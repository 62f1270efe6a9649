import type { Context } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import {
  CODE_COOKIE,
  COOKIE_LIFETIME_SECONDS,
  CSRF_COOKIE,
  CURRENCY_COOKIE,
  LANGUAGE_COOKIE,
  LOGGED_OUT_COOKIE,
  PLACE_COOKIE,
  SIGNED_IN_COOKIE,
  VISITOR_COOKIE,
} from "#domain/store/cookies.ts";
import { HELD_CODE_DAYS } from "#domain/store/limits.ts";
import { detectLanguage } from "#domain/text/detect-language.ts";
import type { Language } from "#domain/text/language.ts";
import { DAY } from "#domain/time/durations.ts";
import type { Config } from "../config.ts";
import { hashToken, isToken, newToken } from "../tokens.ts";

const SESSION_COOKIE = "session";

/** `people/accounts` adds the rest of its columns. */
export interface User {
  id: number;
}

/** Who is asking. Making one writes to no table. */
export interface Visitor {
  language: Language;
  /** The currency that they chose, which may no longer exist. */
  currencyCode: string | undefined;
  /** Where they said that their orders go. Unchecked. */
  placeCookie: string | undefined;
  /** Identifies their browser, until they log in or out. */
  key: string;
  user: User | null;
  /** `user:<id>` or `guest:<key>`: whose cart, wishlist and retry keys these are. */
  owner: string;
  /** Their IP address, which many people may share. */
  address: string;
}

export const userOwner = (user: Pick<User, "id">): string => `user:${user.id}`;
export const guestOwner = (key: string): string => `guest:${key}`;
/** Undefined for a guest. */
export const userIdOf = (owner: string): number | undefined => Number(owner.split("user:")[1]) || undefined;

export function cookieOptions({ publicUrl }: Config): { path: string; sameSite: "Lax"; secure: boolean } {
  return { path: "/", sameSite: "Lax", secure: publicUrl.startsWith("https:") };
}

export function keepCookie(c: Context, config: Config, name: string, value: string, httpOnly = false): void {
  setCookie(c, name, value, { ...cookieOptions(config), maxAge: COOKIE_LIFETIME_SECONDS, httpOnly });
}

/** Null takes the code away. */
export function setCodeCookie(c: Context, config: Config, code: string | null): void {
  if (!code && !getCookie(c, CODE_COOKIE)) return;
  const maxAge = code ? (HELD_CODE_DAYS * DAY) / 1000 : 0;
  setCookie(c, CODE_COOKIE, code ?? "", { ...cookieOptions(config), maxAge });
}

export function sessionToken(c: Context): string | undefined {
  const token = getCookie(c, SESSION_COOKIE);
  return isToken(token) ? token : undefined;
}

/** Without `maxAge`, the cookie lasts until the browser closes. */
export interface SessionCookie {
  token: string;
  /** What scripts may know of the session: see `SIGNED_IN_COOKIE`. */
  mark: string;
  maxAge?: number;
}

const NO_SESSION: SessionCookie = { token: "", mark: "", maxAge: 0 };

/** Null takes the mark away. */
export function setSessionMark(c: Context, config: Config, session: SessionCookie | null): void {
  const { mark, maxAge } = session ?? NO_SESSION;
  setCookie(c, SIGNED_IN_COOKIE, mark, { ...cookieOptions(config), maxAge });
}

/** Null leaves the browser with no session and no discount code. Either way, a logout that it had noted is over. */
export function setSessionCookies(c: Context, config: Config, session: SessionCookie | null): void {
  const { token, maxAge } = session ?? NO_SESSION;
  setCookie(c, SESSION_COOKIE, token, { ...cookieOptions(config), maxAge, httpOnly: true });
  setSessionMark(c, config, session);
  if (!session) setCodeCookie(c, config, null);
  setCookie(c, LOGGED_OUT_COOKIE, "", { ...cookieOptions(config), maxAge: 0 });
}

/** At login and logout. No token that was known before is of any use after. */
export function renewCookies(c: Context, config: Config, session: SessionCookie | null): void {
  setSessionCookies(c, config, session);
  keepCookie(c, config, VISITOR_COOKIE, newToken(), true);
  keepCookie(c, config, CSRF_COOKIE, newToken());
}

/** `isRemembered` gives a new visitor their cookie. Pictures and plain reads leave it out. */
export function identifyVisitor(
  c: Context,
  config: Config,
  user: User | null,
  isRemembered: boolean,
): Visitor {
  const cookies = getCookie(c);
  const known = cookies[VISITOR_COOKIE];
  const token = isToken(known) ? known : newToken();
  if (isRemembered && token !== known) keepCookie(c, config, VISITOR_COOKIE, token, true);
  const key = hashToken(token);
  return {
    language: requestLanguage(c),
    currencyCode: cookies[CURRENCY_COOKIE],
    placeCookie: cookies[PLACE_COOKIE],
    key,
    user,
    owner: user ? userOwner(user) : guestOwner(key),
    address: c.env?.address ?? "",
  };
}

export function requestLanguage(c: Context): Language {
  return detectLanguage(getCookie(c, LANGUAGE_COOKIE), c.req.header("Accept-Language"));
}
