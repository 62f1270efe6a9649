import { createContext, type MiddlewareFunction, type RouterContext, redirectDocument } from "react-router";
import { CSRF_HEADER } from "#domain/store/cookies.ts";
import { getSessionUser } from "../api/accounts.ts";
import { type ApiClient, ApiError, apiContext, attempt, createApiClient, withQuery } from "../api/client.ts";
import { CSRF_FIELD } from "../api/cookies.ts";
import { standInContext } from "./stand-in.server.ts";

/** The token that this page's forms must carry. */
export const csrfTokenContext: RouterContext<string> = createContext("");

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

/** Gives the page's loaders and actions their API client. */
export const connectToApi: MiddlewareFunction<Response> = async ({ request, context }, next) => {
  const { transport, csrfToken } = context.get(standInContext);
  // A posted form must bring its own token, for the API to check. Taking the cookie's would defeat the check.
  const [token = "", authorId] = ["GET", "HEAD"].includes(request.method)
    ? [csrfToken]
    : await postedToken(request);
  const api = createApiClient((path, call) =>
    transport(path, { ...call, headers: { ...call.headers, [CSRF_HEADER]: token } }),
  );
  context.set(csrfTokenContext, csrfToken);
  context.set(apiContext, api);
  return (authorId && (await turnAwayOthers(api, authorId, request))) || next();
};
