import { once } from "node:events";
import { type IncomingMessage, get as plainGet } from "node:http";
import { type RequestOptions, get as secureGet } from "node:https";
import { TLSSocket } from "node:tls";
import { type Probe, probeReply } from "#contract/platform.ts";
import { rootCause } from "#server/platform/outage.ts";
import { newToken } from "#server/platform/tokens.ts";
import { errorCode } from "../system/system-errors.ts";
import { PATIENCE_MS } from "./finding.ts";

export interface Answer {
  status: number;
  /** Missing if what answered is no working Jabita. */
  probe?: Probe;
  certificate?: { from: number; to: number };
  /** How far its Date header is ahead of this machine's clock, in milliseconds. */
  ahead?: number;
  localAddress: string;
  remoteAddress: string;
}

export interface NoAnswer {
  code: string;
  cause: string;
}

const MAX_REPLY_LENGTH = 4096;

async function readProbe(reply: IncomingMessage): Promise<Probe | undefined> {
  let text = "";
  for await (const chunk of reply) {
    text += chunk;
    if (text.length > MAX_REPLY_LENGTH) return undefined;
  }
  try {
    return probeReply.parse(JSON.parse(text).probe);
  } catch {
    return undefined;
  }
}

/** Asks the health check at `origin` what it sees. It follows no redirect, so it reaches no other server. */
export async function askStore(origin: string, options: RequestOptions = {}): Promise<Answer | NoAnswer> {
  const get = origin.startsWith("https:") ? secureGet : plainGet;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  try {
    // The token keeps a cache from answering.
    const request = get(`${origin}/healthz?probe=${newToken()}`, {
      ...options,
      agent: false,
      rejectUnauthorized: true,
      signal,
    });
    // A late error also ends the reply, where it is seen.
    request.on("error", () => {});
    const [reply] = (await once(request, "response")) as [IncomingMessage];
    const { socket, headers, statusCode: status = 0 } = reply;
    const { localAddress = "", remoteAddress = "" } = socket;
    const peer = socket instanceof TLSSocket ? socket.getPeerCertificate() : undefined;
    const certificate = peer && { from: Date.parse(peer.valid_from), to: Date.parse(peer.valid_to) };
    const ahead = headers.date ? Date.parse(headers.date) - Date.now() : undefined;
    return { status, certificate, ahead, localAddress, remoteAddress, probe: await readProbe(reply) };
  } catch (error) {
    const cause = signal.aborted ? `no answer in ${PATIENCE_MS / 1000} s` : rootCause(error).trim();
    return { code: errorCode(error) ?? "", cause };
  }
}
