import { X509Certificate } from "node:crypto";
import { type IncomingMessage, request as plainRequest } from "node:http";
import { type RequestOptions, request as secureRequest } from "node:https";
import type { z } from "zod";
import { GatewayFailure, GatewayThrottled } from "./gateway.ts";

export const TIMEOUT_MS = 10_000;
const MAX_REPLY_BYTES = 1024 * 1024;

export interface Endpoint {
  /** The gateway's name, for messages. */
  name: string;
  baseUrl: string;
  timeoutMs: number;
  /** In PEM. When given, the server may show no other certificate. */
  certificate?: string | undefined;
}

export interface Call {
  method: "GET" | "POST";
  path: string;
  headers?: Record<string, string>;
  /** Sent as JSON, unless it is a form. */
  body?: object | URLSearchParams;
}

export interface Reply {
  status: number;
  /** Undefined when it is not JSON. */
  body: unknown;
}

export type Send = (call: Call) => Promise<Reply>;

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A server known by a bare IP address has no name to check, so its certificate itself is compared. */
function pinning(certificate: string): RequestOptions {
  const pinned = new X509Certificate(certificate).raw;
  return {
    ca: certificate,
    allowPartialTrustChain: true,
    checkServerIdentity: (_host, { raw }) =>
      raw.equals(pinned) ? undefined : Object.assign(new Error(), { code: "CERT_NOT_PINNED" }),
  };
}

/** `fetch` cannot pin a certificate. Node's own client can, and never follows a redirect. */
function open(endpoint: Endpoint, call: Call, signal: AbortSignal): Promise<IncomingMessage> {
  const url = new URL(endpoint.baseUrl.replace(/\/+$/, "") + call.path);
  const isForm = call.body instanceof URLSearchParams;
  const options: RequestOptions = {
    method: call.method,
    signal,
    // A resumed TLS session would skip the pin.
    agent: false,
    headers: {
      Accept: "application/json",
      "User-Agent": "Jabita",
      ...(call.body && { "Content-Type": isForm ? "application/x-www-form-urlencoded" : "application/json" }),
      ...call.headers,
    },
    ...(endpoint.certificate && pinning(endpoint.certificate)),
  };
  return new Promise((resolve, reject) => {
    (url.protocol === "https:" ? secureRequest : plainRequest)(url, options, resolve)
      .on("error", reject)
      .end(isForm ? String(call.body) : JSON.stringify(call.body));
  });
}

/** A failure quotes nothing that was sent or received, since a gateway may echo a secret back. */
export async function exchange(endpoint: Endpoint, call: Call): Promise<Reply & { retryAfter?: string }> {
  const signal = AbortSignal.timeout(endpoint.timeoutMs);
  try {
    const response = await open(endpoint, call, signal);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of response) {
      size += chunk.length;
      if (size > MAX_REPLY_BYTES) throw new GatewayFailure(`${endpoint.name} sent a reply that is too long.`);
      chunks.push(chunk);
    }
    signal.throwIfAborted();
    const { statusCode: status = 0, headers } = response;
    const body = parseJson(new TextDecoder().decode(Buffer.concat(chunks)));
    return { status, body, retryAfter: headers["retry-after"] };
  } catch (error) {
    if (error instanceof GatewayFailure) throw error;
    if (signal.aborted) throw new GatewayFailure(`${endpoint.name} did not answer in time.`);
    const { code = "unknown cause" } = error as NodeJS.ErrnoException;
    throw new GatewayFailure(`${endpoint.name} could not be reached (${code}).`);
  }
}

/** As `exchange`, and being told to slow down is a failure too. */
export async function send(endpoint: Endpoint, call: Call): Promise<Reply> {
  const { status, body, retryAfter } = await exchange(endpoint, call);
  if (status === 429 || (status === 503 && retryAfter))
    throw new GatewayThrottled(`${endpoint.name} answered HTTP ${status}.`, retryAfter);
  return { status, body };
}

/** The body of a successful reply, if it has the expected shape. */
export function readReply<Body>({ name }: Endpoint, reply: Reply, schema: z.ZodType<Body>): Body {
  if (reply.status < 200 || reply.status > 299)
    throw new GatewayFailure(`${name} answered HTTP ${reply.status}.`);
  const result = schema.safeParse(reply.body);
  if (result.success) return result.data;
  const field = result.error.issues[0]?.path.join(".") || "body";
  throw new GatewayFailure(`${name} sent a reply with an unexpected ${field}.`);
}
