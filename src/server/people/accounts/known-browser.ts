import type { Context } from "hono";
import { getCookie } from "hono/cookie";
import type { Config } from "#server/platform/config.ts";
import { keepCookie } from "#server/platform/http/visitor.ts";
import { hashToken, tokensMatch } from "#server/platform/tokens.ts";
import { NO_PASSWORD } from "./passwords.ts";
import type { UserRow } from "./tables.ts";

/** A browser in which an account's password has been typed keeps a mark of it. The mark opens nothing. */

const COOKIE = "known";
/** A phone may be shared, and every mark is sent with every request. */
const MOST_MARKS = 4;

export type BrowserMarks = string[];

/** Made from the password's salted hash, so nobody can guess a mark, and a new password voids it. */
function markOf({ passwordHash }: UserRow): string {
  return hashToken(`known-browser ${passwordHash}`).slice(0, 12);
}

export function browserMarks(c: Context): BrowserMarks {
  return (getCookie(c, COOKIE) ?? "")
    .split(".")
    .filter((mark) => /^[\w-]{12}$/.test(mark))
    .slice(0, MOST_MARKS);
}

export function isKnownBrowser(marks: BrowserMarks, user: UserRow): boolean {
  const own = markOf(user);
  return user.passwordHash !== NO_PASSWORD && marks.some((mark) => tokensMatch(mark, own));
}

/** Shoppers' marks never push out the first mark, kept for the last member of the team. */
export function markBrowser(c: Context, config: Config, user: UserRow): void {
  const mark = markOf(user);
  const others = browserMarks(c).filter((other) => other !== mark);
  others.splice(user.role === "shopper" ? 1 : 0, 0, mark);
  keepCookie(c, config, COOKIE, others.slice(0, MOST_MARKS).join("."), true);
}
