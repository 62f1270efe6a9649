import { createContext, type RouterContext } from "react-router";
import { CSRF_COOKIE, LANGUAGE_COOKIE } from "#domain/store/cookies.ts";
import { VIEWER_HEADER } from "#domain/store/viewer.ts";
import { detectLanguage } from "#domain/text/detect-language.ts";
import type { Language } from "#domain/text/language.ts";
import type { Transport } from "../api/client.ts";
import { readCookie, securedFor } from "../api/cookies.ts";
import type { WebHost } from "./host.ts";

/** Calls the API for one page as the visitor's browser would: it sends their cookies, and keeps those that the API sets. */
export interface StandIn {
  transport: Transport;
  /** What the page's forms must carry. */
  csrfToken: string;
  /** Hands the visitor what the API's replies had for them. */
  passOn(headers: Headers): void;
}

export const standInContext: RouterContext<StandIn> = createContext<StandIn>();

export function pageLanguage({ headers }: Request): Language {
  return detectLanguage(readCookie(headers.get("Cookie"), LANGUAGE_COOKIE), headers.get("Accept-Language"));
}

/** Its calls bring no CSRF token of their own. */
export async function standInFor(request: Request, host: WebHost): Promise<StandIn> {
  const { origin } = new URL(request.url);
  const language = pageLanguage(request);
  const issued: string[] = [];
  let cookies = request.headers.get("Cookie") ?? "";
  let viewer: string | null = null;
  // A page shows the visitor's cart, so no shared cache may keep it.
  let caching = "private, no-cache";

  const transport: Transport = async (path, call) => {
    const headers = { ...call.headers, Cookie: cookies, "Accept-Language": language };
    const response = await host.callApi(new Request(origin + path, { ...call, headers }));
    // What the API keeps out of the browser's cache stays out when it is part of a page.
    if (response.headers.get("Cache-Control")?.includes("no-store")) caching = "private, no-store";
    viewer = response.headers.get(VIEWER_HEADER) ?? viewer;
    for (const cookie of response.headers.getSetCookie()) {
      issued.push(cookie);
      // The first cookie of a name is the one that is read.
      cookies = `${cookie.split(";")[0]}; ${cookies}`;
    }
    return response;
  };

  await transport("/sanctum/csrf-cookie", { method: "GET", headers: {} });
  return {
    transport,
    // With the API away, this is still whatever the browser sent, and it is written into the page.
    csrfToken: /^[\w-]+$/.exec(readCookie(cookies, CSRF_COOKIE) ?? "")?.[0] ?? "",
    passOn(headers) {
      const all = [...headers.getSetCookie(), ...issued];
      headers.delete("Set-Cookie");
      for (const cookie of all) headers.append("Set-Cookie", securedFor(host.publicUrl, cookie));
      if (viewer && !headers.has(VIEWER_HEADER)) headers.set(VIEWER_HEADER, viewer);
      if (!headers.has("Cache-Control")) headers.set("Cache-Control", caching);
    },
  };
}
