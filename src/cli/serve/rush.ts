import type { IncomingMessage, RequestListener } from "node:http";
import { arrivalOf, sayInLine } from "./in-line.ts";
import { createLine, type LineSize } from "./waiting-line.ts";

/** Buyers have a line of their own, so that whoever only looks never waits behind them. */
export const LINES: Record<"browsing" | "buying", LineSize> = {
  browsing: { atOnce: 64, waiting: 1000, longestWaitMs: 3000, turnMs: 1000 },
  buying: { atOnce: 10, waiting: 300, longestWaitMs: 8000, turnMs: 1000 },
};

/** The merchant, gateways, the health check and files never wait. */
const NEVER_WAITS = /^\/((api\/)?admin|notices|simulators|healthz|assets|media)\b/;
const BUYING = /^\/(api\/)?(cart|checkout)\b|^\/api\/orders\b/;
/** Those who are checking out finish before more begin, so that few fill a cart with what is about to run out. */
const CHECKING_OUT = /^\/(checkout|api\/(checkout|orders))\b/;
const HEAD_START_MS = 5000;

function lineOf({ method, url = "" }: IncomingMessage): keyof typeof LINES | undefined {
  if (NEVER_WAITS.test(url)) return undefined;
  if (BUYING.test(url)) return "buying";
  if (method === "GET" || method === "HEAD") return "browsing";
  // Other forms may hold a password or a picture, which the page that says "in line" could not send again.
  return url.startsWith("/api/") ? "buying" : undefined;
}

/** Past its capacity, the store answers some at its full pace and tells the rest that they are in line. */
export function withLines(answer: RequestListener, sizes: typeof LINES = LINES): RequestListener {
  const lines = { browsing: createLine(sizes.browsing), buying: createLine(sizes.buying) };
  return (request, response) => {
    const name = lineOf(request);
    if (!name) return answer(request, response);
    const arrival = arrivalOf(request);
    const join = (): void =>
      lines[name]({
        rank: arrival - (CHECKING_OUT.test(request.url ?? "") ? HEAD_START_MS : 0),
        begin(done) {
          if (response.destroyed) return queueMicrotask(done);
          // A body that is still coming over a slow connection must not hold a place.
          if (name === "buying" && !request.complete) queueMicrotask(done);
          else response.once("close", done);
          answer(request, response);
        },
        turnAway: () => void sayInLine(request, response, arrival).catch(() => response.destroy()),
      });
    // By then, a body that came with its headers has been read.
    if (name === "buying") setImmediate(join);
    else join();
  };
}
