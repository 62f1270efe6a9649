import type { MiddlewareHandler } from "hono";
import { MAX_COSTLY_CALLS_A_MINUTE } from "#domain/store/limits.ts";
import { MINUTE } from "#domain/time/durations.ts";
import type { Environment } from "./api.ts";
import { THIS_MACHINE } from "./client-address.ts";
import { tooManyAttempts } from "./rate-limit.ts";

/** Reads that work through the whole catalogue or a whole account. */
const COSTLY_READ =
  /^\/(api\/(catalog\/offline|user\/data|checkout\/(quote|start)|openapi\.json)|sitemap\.xml)/;

/**
 * A ceiling for one IP address on writes and costly reads, high because much of Cuba shares one. Each process
 * counts in its memory, so that a read writes nothing and a flood is refused before it reaches the database.
 */
export function limitFloods(now: () => Date): MiddlewareHandler<Environment> {
  const counts = new Map<string, number>();
  let endsAt = 0;
  return (c, next) => {
    const { method, path } = c.req;
    const address = c.env?.address ?? "";
    // The back office has its own gate.
    const isCounted =
      method === "GET" || method === "HEAD" ? COSTLY_READ.test(path) : !path.startsWith("/api/admin/");
    // This machine is the store's own simulators, or a proxy behind which everyone would count as one.
    if (!isCounted || address === THIS_MACHINE) return next();

    const moment = now().getTime();
    if (moment >= endsAt) {
      counts.clear();
      endsAt = moment + MINUTE;
    }
    const count = (counts.get(address) ?? 0) + 1;
    counts.set(address, count);
    if (count > MAX_COSTLY_CALLS_A_MINUTE) throw tooManyAttempts(Math.ceil((endsAt - moment) / 1000));
    return next();
  };
}
