import type { Context } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { COOKIE_LIFETIME_SECONDS, CURRENCY_COOKIE, LANGUAGE_COOKIE } from "#domain/cookies.ts";
import { detectLanguage, type Language } from "#domain/language.ts";
import type { Config } from "../config.ts";
import { hashToken, isToken, newToken } from "../tokens.ts";

const VISITOR_COOKIE = "visitor";

/** Who is asking, as far as their cookies and headers say. Making one touches no table. */
export interface Visitor {
  language: Language;
  /** The currency that they chose, which may no longer exist. */
  currencyCode: string | undefined;
  /** Identifies their browser: a guest's cart and retry keys hang from it. */
  key: string;
}

export function keepCookie(c: Context, config: Config, name: string, value: string, httpOnly = false): void {
  const secure = config.publicUrl.startsWith("https:");
  setCookie(c, name, value, {
    path: "/",
    sameSite: "Lax",
    maxAge: COOKIE_LIFETIME_SECONDS,
    httpOnly,
    secure,
  });
}

/** `isRemembered` gives a new visitor their cookie. Pictures and plain reads leave it out. */
export function identifyVisitor(c: Context, config: Config, isRemembered: boolean): Visitor {
  const cookies = getCookie(c);
  const known = cookies[VISITOR_COOKIE];
  const token = isToken(known) ? known : newToken();
  if (isRemembered && token !== known) keepCookie(c, config, VISITOR_COOKIE, token, true);
  return {
    language: requestLanguage(c),
    currencyCode: cookies[CURRENCY_COOKIE],
    key: hashToken(token),
  };
}

export function requestLanguage(c: Context): Language {
  return detectLanguage(getCookie(c, LANGUAGE_COOKIE), c.req.header("Accept-Language"));
}
