import { OpenAPIHono } from "@hono/zod-openapi";
import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { getCookie } from "hono/cookie";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { issueCsrfCookie } from "#contract/platform.ts";
import { CSRF_COOKIE, CSRF_HEADER } from "#domain/store/cookies.ts";
import { MAX_BODY_BYTES } from "#domain/store/limits.ts";
import { describeViewer, VIEWER_HEADER } from "#domain/store/viewer.ts";
import { isDiskFull } from "../disk-full.ts";
import { isOutage, rootCause } from "../outage.ts";
import type { Services } from "../services/services.ts";
import { isToken, newToken, tokensMatch } from "../tokens.ts";
import { declaredRoutes } from "./declared-route.ts";
import { limitFloods } from "./flood-limit.ts";
import { httpMessages } from "./messages.ts";
import { invalidInput, Refusal } from "./refusal.ts";
import { logApiRequests } from "./request-log.ts";
import { unavailable } from "./unavailable.ts";
import { identifyVisitor, keepCookie, requestLanguage, type Visitor } from "./visitor.ts";
import { wholeJson } from "./whole-response.ts";

export interface Environment {
  /** Given by whoever calls `fetch`: see `clientAddress`. */
  Bindings: { address: string };
  Variables: { visitor: Visitor };
}

export type Api = OpenAPIHono<Environment>;

const isWrite = (c: Context): boolean => !["GET", "HEAD", "OPTIONS"].includes(c.req.method);

/** The body's length, if the request tells it. Even asking the Node adapter's request for its body is costly. */
export function statedLength({ method, headers }: Request): number | null {
  if (method === "GET" || method === "HEAD") return 0;
  const stated = headers.get("Content-Length");
  return stated === null || headers.has("Transfer-Encoding") ? null : Number(stated);
}

/** Another site can make a browser send our cookies, but cannot read one to repeat it in a header. */
const requireCsrfToken: MiddlewareHandler = (c, next) => {
  const expected = getCookie(c, CSRF_COOKIE);
  if (isWrite(c) && !(isToken(expected) && tokensMatch(expected, c.req.header(CSRF_HEADER) ?? ""))) {
    throw new Refusal(419, httpMessages.csrf);
  }
  return next();
};

function asRefusal(error: Error): Refusal | null {
  if (error instanceof Refusal) return error;
  if (error instanceof HTTPException && error.status === 400)
    return new Refusal(422, httpMessages.brokenJson);
  if (error instanceof HTTPException && error.status === 415) return new Refusal(422, httpMessages.notJson);
  return null;
}

function refuse(c: Context, refusal: Refusal): Response {
  // Hono's list of statuses lacks 419.
  return c.json(
    refusal.body(requestLanguage(c)),
    refusal.status as ContentfulStatusCode,
    refusal.details.headers,
  );
}

export function limitBody(maxSize: number): MiddlewareHandler {
  const limit = bodyLimit({
    maxSize,
    onError: (c) => refuse(c, new Refusal(413, httpMessages.tooLarge(maxSize))),
  });
  return (c, next) => ((statedLength(c.req.raw) ?? Infinity) <= maxSize ? next() : limit(c, next));
}

/** An API with no features yet: who the visitor is, CSRF, the body limit, and one form for every error. */
export function createBareApi(
  { config, log, now }: Pick<Services, "config" | "log" | "now">,
  sessionUser: (c: Context) => Promise<Visitor["user"]>,
): Api {
  const api: Api = new OpenAPIHono({
    defaultHook: (result) => {
      if (!result.success) throw invalidInput(result.error);
    },
  });
  api.use(logApiRequests(log), limitFloods(now));

  api.use(wholeJson, async (c, next) => {
    // Pictures and the health check are the same for everyone, so they cost no query.
    const isPersonal = c.req.path.startsWith("/api/");
    const user = isPersonal ? await sessionUser(c) : null;
    c.set("visitor", identifyVisitor(c, config, user, isWrite(c) || c.req.path === issueCsrfCookie.path));
    await next();
    if (isPersonal) c.res.headers.set(VIEWER_HEADER, describeViewer(user?.id, c.var.visitor.language));
    // A reply depends on the visitor's cookies, so no shared cache may keep it. A user's must not outlive logout.
    if (!c.res.headers.has("Cache-Control"))
      c.res.headers.set("Cache-Control", user ? "private, no-store" : "private, no-cache");
  });
  // The merchant's gate sets its own limit, once it knows who is sending.
  const declared = declaredRoutes<{ "x-max-body-bytes": number }>(api);
  api.use(
    "/api/*",
    (c, next) =>
      c.req.path.startsWith("/api/admin/")
        ? next()
        : limitBody(declared(c)?.["x-max-body-bytes"] ?? MAX_BODY_BYTES)(c, next),
    requireCsrfToken,
  );

  api.openapi(issueCsrfCookie, (c) => {
    const current = getCookie(c, CSRF_COOKIE);
    keepCookie(c, config, CSRF_COOKIE, isToken(current) ? current : newToken());
    return c.body(null, 204);
  });

  api.notFound((c) => refuse(c, new Refusal(404, httpMessages.notFound)));
  api.onError((error, c) => {
    const refusal = asRefusal(error);
    if (refusal) return refuse(c, refusal);
    if (isDiskFull(error)) {
      log.error({ err: error, method: c.req.method }, "the disk is full");
      return c.json({ message: httpMessages.diskFull[requestLanguage(c)] }, 507);
    }
    if (isOutage(error)) {
      log.warn({ cause: rootCause(error) }, "answered 503");
      return unavailable(requestLanguage(c));
    }
    log.error({ err: error, method: c.req.method }, "request failed");
    return c.json({ message: httpMessages.unexpected[requestLanguage(c)] }, 500);
  });
  return api;
}
