import { and, eq } from "drizzle-orm";
import type { Context, MiddlewareHandler } from "hono";
import {
  idInOrderKey,
  ORDER_LINKS_HEADER,
  ownOrderKey,
  SESSION_LINKS,
} from "#domain/orders/order-address.ts";
import { requireUser } from "#server/people/accounts/access.ts";
import { browserMarks, isKnownBrowser } from "#server/people/accounts/known-browser.ts";
import { type UserRow, users } from "#server/people/accounts/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Environment } from "#server/platform/http/api.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import { orderMessages } from "../records/messages.ts";
import { type OrderRow, orders } from "../records/tables.ts";

/** `key` is the private link's secret, which serves anyone, or `my-<id>`, which needs the owner's session. */
export async function orderByLink(db: Db, key: string, visitor: Visitor): Promise<OrderRow> {
  const id = idInOrderKey(key);
  if (id) return ownOrder(db, requireUser(visitor), id);
  const [order] = await db.select().from(orders).where(eq(orders.linkToken, key));
  if (!order) throw new Refusal(404, orderMessages.notFound);
  return order;
}

export function isOwnOrder(order: OrderRow, { user }: Visitor): boolean {
  return order.userId === user?.id;
}

/** Someone else's order is treated as one that does not exist. */
export async function ownOrder(db: Db, user: UserRow, id: number): Promise<OrderRow> {
  const [order] = await db
    .select()
    .from(orders)
    .where(and(eq(orders.id, id), eq(orders.userId, user.id)));
  if (!order) throw new Refusal(404, orderMessages.notOwn);
  return order;
}

/** A private link outlives a logout, so the pages are never told that of an account's order. */

export function wantsSessionLinks(c: Context): boolean {
  return c.req.header(ORDER_LINKS_HEADER) === SESSION_LINKS;
}

/** The order's owner has used this browser and is logged out, so a request may be the next person pressing Back. */
export async function hasOwnerLeft(c: Context<Environment>, db: Db, order: OrderRow): Promise<boolean> {
  if (!order.userId || isOwnOrder(order, c.var.visitor)) return false;
  const [owner] = await db.select().from(users).where(eq(users.id, order.userId));
  return owner !== undefined && isKnownBrowser(browserMarks(c), owner);
}

/** As `hasOwnerLeft`, for the store's own pages. Another program that has the link gets the whole order. */
export async function isLeftBehind(c: Context<Environment>, db: Db, order: OrderRow): Promise<boolean> {
  return wantsSessionLinks(c) && hasOwnerLeft(c, db, order);
}

/**
 * The reply with the order's `my-<id>` key wherever it had the secret, for a caller that has asked for that.
 * Anyone but the owner keeps the secret if they came with it, or placed the order as a guest.
 */
export function hidingLink<Reply>(c: Context<Environment>, order: OrderRow | undefined, reply: Reply): Reply {
  if (!order?.userId || !wantsSessionLinks(c)) return reply;
  if ((order.isJoined || c.req.param("token")) && !isOwnOrder(order, c.var.visitor)) return reply;
  return JSON.parse(JSON.stringify(reply).replaceAll(order.linkToken, ownOrderKey(order.id)));
}

/** The back office's screens use no private link, and whatever a screen loads is written into its HTML. */
export const emptyPrivateLinks: MiddlewareHandler = async (c, next) => {
  await next();
  if (wantsSessionLinks(c) && c.res.headers.get("Content-Type")?.startsWith("application/json"))
    c.res = new Response((await c.res.text()).replace(/"order_url":"[^"]*"/g, '"order_url":""'), c.res);
};
