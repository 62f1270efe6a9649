import type { MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import type { Log } from "../log.ts";

export interface AnsweredRequest {
  method: string;
  /** The pattern, never the path: a path or a query may hold a token. */
  route: string;
  status: number;
  /** By `performance.now()`. */
  startedAt: number;
}

const levelOf = (status: number): "info" | "debug" => (status >= 500 ? "info" : "debug");

export function logRequest(log: Log, { startedAt, ...request }: AnsweredRequest): void {
  log[levelOf(request.status)]({ ...request, ms: Math.round(performance.now() - startedAt) }, "request");
}

export function logApiRequests(log: Log): MiddlewareHandler {
  return async (c, next) => {
    const startedAt = performance.now();
    await next();
    const { status } = c.res;
    if (!log.isLevelEnabled(levelOf(status))) return;
    const routes = matchedRoutes(c);
    const route = (routes.find(({ method }) => method !== "ALL") ?? routes.at(-1))?.path ?? "/*";
    logRequest(log, { method: c.req.method, route, status, startedAt });
  };
}
