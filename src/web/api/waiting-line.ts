import { LINE_HEADER } from "#domain/store/waiting-line.ts";
import { isPageClosed } from "../browser/closed-page.ts";
import { signedInUser } from "./cookies.ts";
import { timeLimit } from "./time-limit.ts";

/** Past its capacity the store has requests wait in line. It has not begun them, so any can be sent again. */

/** After this long, the reply counts as any other 503. */
export const LONGEST_WAIT_MS = 180_000;

let waiting = 0;
let spareTicket: string | null | undefined;
const listeners = new Set<() => void>();

export function isInLine(): boolean {
  return waiting > 0;
}

export function watchLine(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function countWaiting(change: number): void {
  const wasInLine = isInLine();
  waiting += change;
  if (isInLine() !== wasInLine) for (const listener of listeners) listener();
}

/** The next request takes over the place of one that was not sent from here. */
export function keepPlace(ticket: typeof spareTicket): void {
  spareTicket = ticket;
}

/** Resolves once this long has passed with no request in line: a store that says to wait is not silent. */
export function silence(milliseconds: number): Promise<undefined> {
  return new Promise((resolve) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = watchLine(restart);
    function restart(): void {
      clearTimeout(timer);
      if (isInLine()) return;
      timer = setTimeout(() => {
        stop();
        resolve(undefined);
      }, milliseconds);
    }
    restart();
  });
}

type Init = Pick<RequestInit, "method" | "body"> & { headers?: Record<string, string> };

/**
 * A `fetch` that waits its turn. Each try has its own time limit.
 * A post must not be answered with a redirect, or a wait for the next page would repeat it.
 */
export async function fetchInTurn(address: string | URL, init: Init = {}): Promise<Response> {
  const [user, end] = [signedInUser(), Date.now() + LONGEST_WAIT_MS];
  let ticket = spareTicket;
  let hasWaited = false;
  spareTicket = undefined;
  try {
    for (;;) {
      const headers = { ...init.headers, ...(ticket && { [LINE_HEADER]: ticket }) };
      const reply = await fetch(address, { ...init, headers, signal: timeLimit() });
      ticket = reply.headers.get(LINE_HEADER);
      if (reply.status !== 503 || !ticket) return reply;
      if (!hasWaited) countWaiting(1);
      hasWaited = true;
      await new Promise((wake) => setTimeout(wake, (Number(reply.headers.get("Retry-After")) || 1) * 1000));
      if (isPageClosed() || signedInUser() !== user || Date.now() > end) return reply;
    }
  } finally {
    if (hasWaited) countWaiting(-1);
  }
}
