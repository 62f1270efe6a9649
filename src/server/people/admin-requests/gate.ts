import type { MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import type { AdminAccess } from "#contract/admin/access.ts";
import { MAX_BODY_BYTES } from "#domain/store/limits.ts";
import type { Role } from "#domain/store/roles.ts";
import { type Api, type Environment, limitBody } from "#server/platform/http/api.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { requireUser } from "../accounts/access.ts";
import { adminMessages } from "./messages.ts";

/** What each route's contract declares, by "GET /api/admin/orders/:id". */
function declaredAccess(api: Api): Map<string, Partial<AdminAccess>> {
  const routes = api.openAPIRegistry.definitions.flatMap((entry) =>
    entry.type === "route" ? [entry.route] : [],
  );
  return new Map(
    routes.map((route) => [`${route.method.toUpperCase()} ${route.path.replace(/{(\w+)}/g, ":$1")}`, route]),
  );
}

/** Stands before everything under `/api/admin`. A route that names no roles is the owner's alone. */
export function adminGate(api: Api): MiddlewareHandler<Environment> {
  let declared: Map<string, Partial<AdminAccess>> | undefined;
  return (c, next) => {
    // The routes are added after their gate.
    declared ??= declaredAccess(api);
    const route = matchedRoutes(c).find(({ method }) => method !== "ALL");
    const access = declared.get(`${route?.method} ${route?.path}`);
    const roles: Role[] = access?.["x-roles"] ?? ["owner"];
    if (!roles.includes(requireUser(c.var.visitor).role)) throw new Refusal(403, adminMessages.forbidden);
    c.header("Cache-Control", "private, no-store");
    return limitBody(access?.["x-max-body-bytes"] ?? MAX_BODY_BYTES)(c, next);
  };
}
