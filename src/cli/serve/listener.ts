import type { RequestListener, ServerResponse } from "node:http";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { MAX_BODY_BYTES, MAX_ORDER_PICTURE_BYTES } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";
import { isApiPath } from "#server/app/api.ts";
import { statedLength } from "#server/platform/http/api.ts";
import { httpMessages } from "#server/platform/http/messages.ts";
import { requestLanguage } from "#server/platform/http/visitor.ts";
import { wantsToSaveData } from "#web/document/data-saver/choice.server.ts";
import type { Backend } from "./backend.ts";
import { finishReply, type Reply } from "./finish-reply.ts";
import { serveMessages } from "./messages.ts";
import { renderPage } from "./render-page.ts";
import { withLines } from "./rush.ts";
import { setSafetyHeaders } from "./safety-headers.ts";
import type { Site } from "./site.ts";

const PAGE_METHODS = ["GET", "HEAD", "POST"];
const API_METHODS = [...PAGE_METHODS, "PUT", "PATCH", "DELETE", "OPTIONS"];

function refuse(c: Context, status: ContentfulStatusCode, text: Localized): Response {
  return c.text(text[requestLanguage(c)], status, { "Cache-Control": "no-store" });
}

function isDecodable(path: string): boolean {
  try {
    decodeURIComponent(path);
    return true;
  } catch {
    return false;
  }
}

/**
 * The Node adapter's request is a look-alike that `new Request(request)` may reject, so it is made a real one.
 * The router refuses a form whose Origin is not its own URL's, which behind a proxy is so of every form.
 */
function standardRequest({ url, method, headers, body, signal }: Request, publicUrl: string): Request {
  const { origin, pathname, search } = new URL(url);
  const init = { method, headers, body, signal, duplex: "half" };
  return new Request((headers.get("Origin") === publicUrl ? publicUrl : origin) + pathname + search, init);
}

function send(reply: Reply, outgoing: ServerResponse): Response {
  if (reply instanceof Response) return reply;
  for (const [name, value] of reply.headers) {
    if (name === "set-cookie") outgoing.appendHeader(name, value);
    else outgoing.setHeader(name, value);
  }
  outgoing.writeHead(reply.status).end(reply.body);
  return RESPONSE_ALREADY_SENT;
}

interface NodeEnvironment {
  Bindings: HttpBindings;
}

const formLimit = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError: (c) => refuse(c, 413, serveMessages.formTooLarge),
});
const pictureLimit = bodyLimit({
  maxSize: MAX_ORDER_PICTURE_BYTES + MAX_BODY_BYTES,
  onError: (c) => refuse(c, 413, serveMessages.pictureTooLarge),
});

/** Without scripts, an order's pictures are posted to its pages. `deploy/nginx.conf` names them too. */
const ORDER_PAGES = /^(\/order\/[\w-]+|\/admin\/orders\/\d+)(\/[\w-]+)*$/;

function mayHavePicture({ headers }: Request, path: string): boolean {
  return ORDER_PAGES.test(path) && /^multipart\/form-data/.test(headers.get("Content-Type") ?? "");
}

function createApp(backend: Backend, site: Site): Hono<NodeEnvironment> {
  // The path is left encoded: Hono's routes do not match one that holds a line break.
  const app = new Hono<NodeEnvironment>({ getPath: (request) => new URL(request.url).pathname });

  app.use(async (c, next) => {
    const { path, method } = c.req;
    const methods = isApiPath(path) ? API_METHODS : PAGE_METHODS;
    if (!methods.includes(method)) {
      c.header("Allow", methods.join(", "));
      return refuse(c, 405, serveMessages.wrongMethod);
    }
    // The look-alike is much cheaper, and will do for the API unless a body must be measured as it comes.
    const isPlainCall = isApiPath(path) && statedLength(c.req.raw) !== null;
    const raw = isPlainCall ? c.req.raw : standardRequest(c.req.raw, backend.config.publicUrl);
    c.req.raw = raw;
    if (isApiPath(path)) return send(await backend.answer(raw, c.env.incoming), c.env.outgoing);
    if (!isDecodable(path)) return refuse(c, 400, serveMessages.malformedAddress);
    const file = method !== "POST" && site.builtFiles?.(raw, decodeURIComponent(path));
    if (file) return file;
    // A script of an earlier release is not worth rendering a page for.
    if (path.startsWith("/assets/")) return refuse(c, 404, httpMessages.notFound);
    return next();
  });
  app.post("*", (c, next) => (mayHavePicture(c.req.raw, c.req.path) ? pictureLimit : formLimit)(c, next));
  app.all("*", async ({ req, env }) => {
    const page = renderPage(site, backend, req.raw, env.incoming);
    return send(await finishReply(req.raw, page, wantsToSaveData(req.raw)), env.outgoing);
  });
  app.onError((error, c) => {
    if (!c.req.raw.signal.aborted) backend.log.error({ err: error }, "page failed");
    return refuse(c, 500, httpMessages.unexpected);
  });
  return app;
}

/** Answers every request to the public port: the API, built files and pages. */
export function createListener(backend: Backend, site: Site): RequestListener {
  const answer = getRequestListener(createApp(backend, site).fetch, {
    overrideGlobalObjects: false,
    // The app answers its own errors. What is left is a Host header or a target that makes no URL.
    errorHandler: () => {
      const { es, en } = serveMessages.malformedAddress;
      return new Response(`${es}\n${en}\n`, { status: 400 });
    },
  });
  const answerInTurn = withLines(answer);
  return (request, response) => {
    setSafetyHeaders(request, response);
    if (site.middleware) site.middleware(request, response, () => answerInTurn(request, response));
    else answerInTurn(request, response);
  };
}
