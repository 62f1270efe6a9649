import { eq } from "drizzle-orm";
import type { OrderInput } from "#contract/checkout.ts";
import { type OrderRow, orders } from "#server/orders/records/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { prepared, slot } from "#server/platform/database/prepared.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import { hashToken } from "#server/platform/tokens.ts";

/** A key that is marked as unguessable finds its order even after a login, or the end of a session. */
const SECRET_KEY = /^secret-.{20}/;

/** The hash includes the owner, so one visitor's ordinary key never opens another's order. */
export function retryKeyOf({ owner }: Visitor, idempotencyKey: string): string {
  return hashToken(`${SECRET_KEY.test(idempotencyKey) ? "anyone" : owner} ${idempotencyKey}`);
}

/** Tells a true repeat from a changed form under the same key. Salted by the key, the hash gives no detail away. */
export function requestHashOf(input: OrderInput, idempotencyKey: string): string {
  // An order is first tried with `expected_lines`, and names the same ones in `lines` once it has had to wait.
  const { expected_lines, lines = expected_lines, waited_ms, expected_bill, ...form } = input;
  return hashToken(`${idempotencyKey} ${JSON.stringify({ ...form, lines })}`);
}

const selectByKey = prepared((db) =>
  db
    .select()
    .from(orders)
    .where(eq(orders.retryKey, slot("retryKey"))),
);

export async function orderPlacedWith(
  db: Db,
  visitor: Visitor,
  idempotencyKey: string,
): Promise<OrderRow | undefined> {
  return (await selectByKey(db, { retryKey: retryKeyOf(visitor, idempotencyKey) }))[0];
}
