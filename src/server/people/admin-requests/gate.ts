import type { MiddlewareHandler } from "hono";
import type { AdminAccess } from "#contract/admin/access.ts";
import { MAX_BODY_BYTES } from "#domain/store/limits.ts";
import type { Role } from "#domain/store/roles.ts";
import { type Api, type Environment, limitBody } from "#server/platform/http/api.ts";
import { declaredRoutes } from "#server/platform/http/declared-route.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { requireUser } from "../accounts/access.ts";
import { adminMessages } from "./messages.ts";

/** Stands before everything under `/api/admin`. A route that names no roles is the owner's alone. */
export function adminGate(api: Api): MiddlewareHandler<Environment> {
  const declared = declaredRoutes<AdminAccess>(api);
  return (c, next) => {
    const access = declared(c);
    const roles: Role[] = access?.["x-roles"] ?? ["owner"];
    if (!roles.includes(requireUser(c.var.visitor).role)) throw new Refusal(403, adminMessages.forbidden);
    c.header("Cache-Control", "private, no-store");
    return limitBody(access?.["x-max-body-bytes"] ?? MAX_BODY_BYTES)(c, next);
  };
}
