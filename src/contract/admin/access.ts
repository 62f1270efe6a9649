import { z } from "@hono/zod-openapi";
import { MAX_PRICE } from "#domain/store/limits.ts";
import type { TeamRole } from "#domain/store/roles.ts";
import type { MerchantText } from "#domain/text/language.ts";
import { id, line, optional, text, wholeNumber } from "../fields.ts";
import { BODY_ERRORS, type RouteGroup, routeGroup } from "../route.ts";

/** What the merchant's calls share. */

export interface AdminAccess {
  tags: string[];
  /** Who may call the route. The server enforces this list, and a route without one is the owner's alone. */
  "x-roles": TeamRole[];
  /** For an upload. Without it, the usual limit on a body holds. */
  "x-max-body-bytes"?: number;
}

function routesFor(...roles: TeamRole[]): RouteGroup {
  const access: AdminAccess = { tags: ["Merchant"], "x-roles": roles };
  return routeGroup(access, { read: [401, 403, 404, 422], write: [401, 403, 404, 409, ...BODY_ERRORS] });
}

export const forOwners: RouteGroup = routesFor("owner");
export const forStaff: RouteGroup = routesFor("owner", "staff");
export const forCouriers: RouteGroup = routesFor("owner", "staff", "courier");

export const idParams = z.object({ id });

/** For every call that creates or adds something. */
export const repeatableHeaders = z.object({
  "idempotency-key": optional(line(100)).describe(
    "With the same key, a repeat counts once. Other data gets 409 with `key_spent`.",
  ),
});

export const version = z.string().describe("Changes whenever the record does.");
export const versionInput: z.ZodType<string> = line(64).describe(
  "The version that was read. If the record has changed since, the answer is 409 with `current`.",
);

export function merchantText(maxLength: number): z.ZodType<MerchantText> {
  return z.object({ es: text(maxLength), en: optional(text(maxLength)) });
}

/** As `merchantText`, for a name: one line. */
export function merchantLine(maxLength: number): z.ZodType<MerchantText> {
  return z.object({ es: line(maxLength), en: optional(line(maxLength)) });
}

export const priceInput: z.ZodType<number> = wholeNumber(0, MAX_PRICE);

export const storedText = z.object({ es: z.string(), en: z.string().nullish() });

export const pricedIn = optional(line(10)).describe(
  "The currency that the amounts were typed in. If it is not the main one, the answer is 409.",
);
