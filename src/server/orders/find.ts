import { eq } from "drizzle-orm";
import type { Db } from "../platform/database/database.ts";
import { Refusal } from "../platform/http/refusal.ts";
import { orderMessages } from "./messages.ts";
import { type OrderRow, orders } from "./tables.ts";

export async function orderByLink(db: Db, token: string): Promise<OrderRow> {
  const [order] = await db.select().from(orders).where(eq(orders.linkToken, token));
  if (!order) throw new Refusal(404, orderMessages.notFound);
  return order;
}
