import { keepPreference, readCookie } from "#web/api/cookies.ts";

/** The list's currency and categories. A cookie remembers them, so that the server draws the right list at once. */

const COOKIE = "todays-list";

export interface Choice {
  currency: string | undefined;
  /** The ids left out, so that a new category is in the list unasked. */
  without: string[];
}

function idsIn(query: URLSearchParams, name: string): string[] {
  return query.getAll(name).flatMap((ids) => ids.match(/\d{1,10}/g) ?? []);
}

/** From the address or, if it says nothing, the cookie. A form sends the categories `offered`, and those ticked. */
export function readChoice(request: Request): Choice {
  const asked = new URL(request.url).searchParams;
  const kept = readCookie(import.meta.env.SSR ? request.headers.get("Cookie") : document.cookie, COOKIE);
  const [currency = "", ...ids] = kept?.split(".") ?? [];
  const query = asked.has("currency") ? asked : new URLSearchParams({ currency, without: ids.join() });
  const ticked = idsIn(query, "category");
  const without = new Set([...idsIn(query, "without"), ...idsIn(query, "offered")]);
  return {
    currency: query.get("currency")?.match(/^\w{1,10}$/)?.[0],
    without: [...without].filter((id) => !ticked.includes(id)),
  };
}

export function keepChoice(currency: string, without: string): void {
  keepPreference(COOKIE, [currency, ...without.split(",")].join("."));
}
