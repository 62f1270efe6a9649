import type { Context } from "hono";
import { attachClaimPhoto, listOrderClaims, reportProblem } from "#contract/claims.ts";
import type { Api, Environment } from "#server/platform/http/api.ts";
import { enforceAddressLimit } from "#server/platform/http/rate-limit.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { orderMessages } from "../records/messages.ts";
import type { OrderRow } from "../records/tables.ts";
import { isLeftBehind, orderByLink } from "../views/access.ts";
import { claimForBuyer, describeClaims } from "./for-buyer.ts";
import { addClaimPhoto } from "./photos.ts";
import { reportClaim } from "./report.ts";

/** For each IP address, since decoding one is costly. */
const PHOTOS = { name: "claim-photos", max: 60, seconds: 3600 };

export function claimRoutes(api: Api, services: Services): void {
  const { db } = services;

  async function orderToClaim(c: Context<Environment>, token: string): Promise<OrderRow> {
    const order = await orderByLink(db, token, c.var.visitor);
    if (await isLeftBehind(c, db, order)) throw new Refusal(403, orderMessages.belongsToAccount);
    c.header("Cache-Control", "private, no-store");
    return order;
  }

  api.openapi(listOrderClaims, async (c) => {
    return c.json(await describeClaims(c, services, await orderToClaim(c, c.req.valid("param").token)), 200);
  });

  api.openapi(attachClaimPhoto, async (c) => {
    const { token, claim_id } = c.req.valid("param");
    const order = await orderToClaim(c, token);
    await enforceAddressLimit(services, PHOTOS, c.var.visitor);
    await addClaimPhoto(services, order.id, claim_id, new Uint8Array(await c.req.arrayBuffer()));
    return c.json(await describeClaims(c, services, order), 200);
  });

  api.openapi(reportProblem, async (c) => {
    const { id } = await orderToClaim(c, c.req.valid("param").token);
    const claim = await reportClaim(services, id, c.req.valid("json"), c.var.visitor.language);
    return c.json({ data: claimForBuyer(c, claim) }, 200);
  });
}
