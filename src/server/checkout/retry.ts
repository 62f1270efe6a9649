import { eq } from "drizzle-orm";
import type { OrderInput } from "#contract/checkout.ts";
import { type OrderRow, orders } from "../orders/tables.ts";
import type { Db } from "../platform/database/database.ts";
import type { Visitor } from "../platform/http/visitor.ts";
import { hashToken } from "../platform/tokens.ts";

/** With the owner in it, one visitor's key never opens another's order. */
export function retryKeyOf({ owner }: Visitor, idempotencyKey: string): string {
  return hashToken(`${owner} ${idempotencyKey}`);
}

/** Tells a true repeat from a changed form under the same key. The key salts it, so it gives no detail away. */
export function requestHashOf(input: OrderInput, idempotencyKey: string): string {
  return hashToken(`${idempotencyKey} ${JSON.stringify(input)}`);
}

export async function orderPlacedWith(
  db: Db,
  visitor: Visitor,
  idempotencyKey: string,
): Promise<OrderRow | undefined> {
  return (
    await db
      .select()
      .from(orders)
      .where(eq(orders.retryKey, retryKeyOf(visitor, idempotencyKey)))
  )[0];
}
