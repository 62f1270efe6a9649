import { type IncomingMessage, Agent as PlainAgent, request as plainRequest } from "node:http";
import { Agent as SecureAgent, request as secureRequest } from "node:https";
import { Readable } from "node:stream";
import { ReadableStream } from "node:stream/web";
import { setTimeout as pause } from "node:timers/promises";
import { LANGUAGE_COOKIE } from "#domain/store/cookies.ts";
import { LINE_HEADER } from "#domain/store/waiting-line.ts";
import { detectLanguage } from "#domain/text/detect-language.ts";
import type { Config } from "#server/platform/config.ts";
import { visitorIp } from "#server/platform/http/client-address.ts";
import { unavailable } from "#server/platform/http/unavailable.ts";
import type { Log } from "#server/platform/log.ts";
import { rootCause } from "#server/platform/outage.ts";
import { readCookie } from "#web/api/cookies.ts";
import type { Backend } from "./backend.ts";

const CONNECT_MS = 5000;
/** Until the reply begins. Placing an order may wait on a gateway several times. */
const SILENCE_MS = 60_000;
/** Shorter than the API keeps a connection, so that none is reused just as it closes. */
const IDLE_MS = 30_000;

const TRIES_IN_LINE = 5;

const HOP_BY_HOP = [
  "connection",
  "keep-alive",
  "proxy-authenticate",
  "proxy-authorization",
  "proxy-connection",
  "te",
  "trailer",
  "transfer-encoding",
  "upgrade",
];

function dropHopByHop(headers: Headers): Headers {
  const named = headers.get("Connection")?.match(/[\w-]+/g) ?? [];
  for (const name of [...HOP_BY_HOP, ...named]) headers.delete(name);
  return headers;
}

function outgoingHeaders(request: Request, ip: string): Record<string, string> {
  const headers = dropHopByHop(new Headers(request.headers));
  for (const name of ["Host", "Expect", "Forwarded"]) headers.delete(name);
  // Replaced, not appended to: this process has already decided whose word to take.
  headers.set("X-Forwarded-For", ip);
  // The stated length must be the body's, or the API would read the next visitor's request as part of this one.
  if (!request.body) headers.delete("Content-Length");
  else if (!headers.has("Content-Length")) headers.set("Transfer-Encoding", "chunked");
  return Object.fromEntries(headers);
}

function asResponse(reply: IncomingMessage, method: string): Response {
  const pairs = Object.entries(reply.headersDistinct).flatMap(([name, values = []]) =>
    values.map((value): [string, string] => [name, value]),
  );
  const init = { status: reply.statusCode, headers: dropHopByHop(new Headers(pairs)) };
  if (method !== "HEAD" && init.status !== 204 && init.status !== 304) {
    return new Response(ReadableStream.from(reply) as globalThis.ReadableStream, init);
  }
  reply.resume();
  return new Response(null, init);
}

/** The API of another process. It uses Node's own client, since `fetch` would decompress what passes through. */
export function remoteApi(apiUrl: string, config: Config, log: Log): Backend {
  const [Agent, open] = apiUrl.startsWith("https:")
    ? [SecureAgent, secureRequest]
    : [PlainAgent, plainRequest];
  const agent = new Agent({ keepAlive: true, timeout: IDLE_MS });

  function send(request: Request, ip: string): Promise<IncomingMessage> {
    const { method, body, signal } = request;
    const { pathname, search } = new URL(request.url);
    const headers = outgoingHeaders(request, ip);
    return new Promise((resolve, reject) => {
      const sent = open(apiUrl, {
        path: pathname + search,
        method,
        headers,
        agent,
        signal,
        timeout: CONNECT_MS,
      });
      // Takes the place of the first limit once connected.
      sent.setTimeout(pathname === "/healthz" ? CONNECT_MS : SILENCE_MS, () =>
        sent.destroy(new Error("it is silent")),
      );
      sent.on("error", reject).on("response", (reply) => {
        // From here on, the pace is the visitor's.
        sent.setTimeout(0);
        // A refusal may leave the body unread, and the API then cuts the connection under whoever uses it next.
        if (body && (reply.statusCode ?? 0) >= 400) sent.shouldKeepAlive = false;
        resolve(reply);
      });
      if (!body) return void sent.end();
      Readable.from(body as ReadableStream, { objectMode: false })
        .on("error", (error) => sent.destroy(error))
        .pipe(sent);
    });
  }

  async function call(request: Request, incoming: IncomingMessage): Promise<Response> {
    try {
      const reply = await send(request, visitorIp(incoming, config));
      // A proxy in front of the API says in its own words that the API is down.
      if (reply.statusCode !== 502 && reply.statusCode !== 504) return asResponse(reply, request.method);
      reply.resume();
      throw new Error(`HTTP ${reply.statusCode}`);
    } catch (error) {
      if (!request.signal.aborted)
        log.warn({ cause: rootCause(error) }, "the API that API_URL names does not answer");
      const { headers } = request;
      return unavailable(
        detectLanguage(readCookie(headers.get("Cookie"), LANGUAGE_COOKIE), headers.get("Accept-Language")),
      );
    }
  }

  /** A browser waits in the API's line by itself, but a page's calls are made from here. */
  async function callInTurn(request: Request, incoming: IncomingMessage): Promise<Response> {
    for (let tries = 1; ; tries++) {
      const reply = await call(request.clone(), incoming);
      const ticket = reply.headers.get(LINE_HEADER);
      if (!ticket || tries === TRIES_IN_LINE) return reply;
      await reply.body?.cancel();
      await pause(1000 * Number(reply.headers.get("Retry-After")));
      request.headers.set(LINE_HEADER, ticket);
    }
  }

  return { config, log, call: callInTurn, answer: call };
}
