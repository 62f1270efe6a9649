import { createContext, type MiddlewareFunction, type RouterContext, redirectDocument } from "react-router";
import { CSRF_COOKIE, CSRF_HEADER, LANGUAGE_COOKIE } from "#domain/store/cookies.ts";
import { VIEWER_HEADER } from "#domain/store/viewer.ts";
import { detectLanguage } from "#domain/text/detect-language.ts";
import type { Language } from "#domain/text/language.ts";
import { getSessionUser } from "../api/accounts.ts";
import {
  type ApiClient,
  ApiError,
  apiContext,
  attempt,
  createApiClient,
  type Transport,
  withQuery,
} from "../api/client.ts";
import { CSRF_FIELD, readCookie, securedFor } from "../api/cookies.ts";
import { hostContext } from "./host.ts";

/** The token that this page's forms must carry. */
export const csrfTokenContext: RouterContext<string> = createContext("");

export function pageLanguage({ headers }: Request): Language {
  return detectLanguage(readCookie(headers.get("Cookie"), LANGUAGE_COOKIE), headers.get("Accept-Language"));
}

/** The CSRF token, and the id of the user that the form was drawn for: see `CsrfField`. */
async function postedToken(request: Request): Promise<string[]> {
  const form = await request
    .clone()
    .formData()
    .catch(() => null);
  return String(form?.get(CSRF_FIELD) ?? "")
    .replace(/[^\w.-]/g, "")
    .split(".");
}

/** Back and a reload send a form again, and its answer would show the next person what its author typed. */
async function turnAwayOthers(
  api: ApiClient,
  authorId: string,
  request: Request,
): Promise<Response | undefined> {
  const user = await attempt(getSessionUser(api));
  // A store that cannot say who is asking cannot draw a page either.
  if (user instanceof ApiError || String(user?.id) === authorId) return undefined;
  const { pathname, search } = new URL(request.url);
  return redirectDocument(withQuery("/login", { return_to: pathname + search }), 303);
}

/**
 * Gives the page's loaders and actions an API client that stands in for the visitor's browser:
 * it sends their cookies, and hands them whatever cookies the API sets.
 */
export const connectToApi: MiddlewareFunction<Response> = async ({ request, context }, next) => {
  const host = context.get(hostContext);
  const issued: string[] = [];
  let cookies = request.headers.get("Cookie") ?? "";
  let token = "";
  let viewer: string | null = null;
  // A page shows the visitor's cart, so no shared cache may keep it.
  let caching = "private, no-cache";

  const transport: Transport = async (path, call) => {
    const headers = {
      ...call.headers,
      Cookie: cookies,
      "Accept-Language": pageLanguage(request),
      [CSRF_HEADER]: token,
    };
    const response = await host.callApi(new Request(new URL(path, request.url), { ...call, headers }));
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
  const cookieToken = readCookie(cookies, CSRF_COOKIE) ?? "";
  // A posted form must bring its own token, for the API to check. Taking the cookie's would defeat the check.
  const [given = "", authorId] = ["GET", "HEAD"].includes(request.method)
    ? [cookieToken]
    : await postedToken(request);
  token = given;
  const api = createApiClient(transport);
  context.set(csrfTokenContext, cookieToken);
  context.set(apiContext, api);

  const response = (authorId && (await turnAwayOthers(api, authorId, request))) || (await next());
  issued.unshift(...response.headers.getSetCookie());
  response.headers.delete("Set-Cookie");
  for (const cookie of issued) response.headers.append("Set-Cookie", securedFor(host.publicUrl, cookie));
  if (viewer && !response.headers.has(VIEWER_HEADER)) response.headers.set(VIEWER_HEADER, viewer);
  if (!response.headers.has("Cache-Control")) response.headers.set("Cache-Control", caching);
  return response;
};
