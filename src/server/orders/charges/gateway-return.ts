import { eq } from "drizzle-orm";
import type { Context } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { returnFromGateway } from "#contract/payments.ts";
import { idInOrderKey, ownOrderKey } from "#domain/orders/order-address.ts";
import { DAY, inSeconds } from "#domain/time/durations.ts";
import type { Config } from "#server/platform/config.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Environment } from "#server/platform/http/api.ts";
import { cookieOptions } from "#server/platform/http/visitor.ts";
import { tokensMatch } from "#server/platform/tokens.ts";
import { type OrderRow, orders } from "../records/tables.ts";
import { isOwnOrder, orderByLink } from "../views/access.ts";
import { orderPath } from "../views/present.ts";

/** A gateway's page stays in the browser's history, so its way back to an account's order holds no secret. */

const LINK_COOKIE = "order-link";

export function returnPathOf({ id, userId, linkToken }: OrderRow): string {
  return returnFromGateway.path.replace("{token}", userId ? ownOrderKey(id) : linkToken);
}

/** Whoever pays an account's order from its private link has no session to come back with, so a cookie keeps the link. */
export function keepLinkForReturn(c: Context<Environment>, config: Config, order: OrderRow): void {
  if (!order.userId || isOwnOrder(order, c.var.visitor)) return;
  const options = { path: returnPathOf(order), maxAge: inSeconds(DAY), httpOnly: true };
  setCookie(c, LINK_COOKIE, order.linkToken, { ...cookieOptions(config), ...options });
}

/** The page to come back to, and the order if this browser may open it. Otherwise that page asks for a login. */
export async function findReturn(
  c: Context<Environment>,
  db: Db,
  key: string,
): Promise<{ page: string; order?: OrderRow }> {
  const { visitor } = c.var;
  const id = idInOrderKey(key);
  const page = `/order/${key}`;
  if (!id) return { page, order: await orderByLink(db, key, visitor) };
  const [order] = await db.select().from(orders).where(eq(orders.id, id));
  if (order && isOwnOrder(order, visitor)) return { page, order };
  const holdsLink = order && tokensMatch(order.linkToken, getCookie(c, LINK_COOKIE) ?? "");
  return holdsLink ? { page: orderPath(order), order } : { page };
}
