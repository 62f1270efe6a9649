import { LINE_HEADER } from "#domain/store/waiting-line.ts";
import { isGatewayFailure } from "../browser/worker-protocol.ts";
import { ApiError, UNREACHABLE } from "./client.ts";
import { timeLimit } from "./time-limit.ts";

/** Whether the store can be reached, as far as this page has seen. */

const PROBE_EVERY_MS = 5000;
const PROBE_TIMEOUT_MS = 15_000;

let isDown = false;
let isProbing = false;
let nextProbe: ReturnType<typeof setTimeout> | undefined;
const listeners = new Set<() => void>();

export function isNoConnection(error: unknown): boolean {
  return error instanceof ApiError && (error.status === UNREACHABLE || isGatewayFailure(error.status));
}

export function isConnectionDown(): boolean {
  return isDown;
}

export function watchConnection(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function setConnectionDown(down: boolean): void {
  if (down === isDown) return;
  isDown = down;
  clearTimeout(nextProbe);
  if (down) nextProbe = setTimeout(probeConnection, PROBE_EVERY_MS);
  for (const listener of listeners) listener();
}

/** A phone says "online" whenever it has a signal, so only an answer from the store counts. */
export async function probeConnection(): Promise<void> {
  if (!isDown || isProbing) return;
  isProbing = true;
  const reply = document.hidden
    ? null
    : await fetch("/healthz", { signal: timeLimit(PROBE_TIMEOUT_MS) }).catch(() => null);
  isProbing = false;
  clearTimeout(nextProbe);
  if (reply?.ok || reply?.headers.has(LINE_HEADER)) setConnectionDown(false);
  else nextProbe = setTimeout(probeConnection, PROBE_EVERY_MS);
}
