import { eq, lt, sql } from "drizzle-orm";
import type { OrderInput } from "#contract/checkout.ts";
import { DAY } from "#domain/time/durations.ts";
import { type OrderRow, orders } from "#server/orders/records/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { prepared, preparedSql, slot } from "#server/platform/database/prepared.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { hashToken } from "#server/platform/tokens.ts";
import { checkoutMessages } from "./messages.ts";
import { withdrawnKeys } from "./tables.ts";

/** A key that is marked as unguessable finds its order even after a login, or the end of a session. */
const SECRET_KEY = /^secret-.{20}/;

/** The hash includes the owner, so one visitor's ordinary key never opens another's order. */
export function retryKeyOf({ owner }: Visitor, idempotencyKey: string): string {
  return hashToken(`${SECRET_KEY.test(idempotencyKey) ? "anyone" : owner} ${idempotencyKey}`);
}

/** Tells a true repeat from a changed form under the same key. Salted by the key, the hash gives no detail away. */
export function requestHashOf(input: OrderInput, idempotencyKey: string): string {
  // An order is first tried with `expected_lines`, and names the same ones in `lines` once it has had to wait.
  const { expected_lines, lines = expected_lines, waited_ms, expected_bill, exact_day, ...form } = input;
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

/** Far longer than any request can be on its way. */
const KEPT_MILLISECONDS = DAY;

const takeKeyLock = preparedSql(
  sql`select pg_advisory_xact_lock(hashtext('order-key'), hashtext(${slot("retryKey")}))`,
);
const selectWithdrawn = prepared((db) =>
  db
    .select()
    .from(withdrawnKeys)
    .where(eq(withdrawnKeys.retryKey, slot("retryKey"))),
);

/** Placing and withdrawing under one key take turns, whoever sends them. */
export async function lockKey(tx: Db, retryKey: string): Promise<void> {
  await takeKeyLock(tx, { retryKey });
}

/** The order that the key had placed already, if any. Otherwise the key can no longer place one. */
export function withdrawKey(
  services: Services,
  visitor: Visitor,
  key: string,
): Promise<OrderRow | undefined> {
  const retryKey = retryKeyOf(visitor, key);
  return services.db.transaction(async (tx) => {
    await lockKey(tx, retryKey);
    const order = await orderPlacedWith(tx, visitor, key);
    if (!order)
      await tx.insert(withdrawnKeys).values({ retryKey, withdrawnAt: services.now() }).onConflictDoNothing();
    return order;
  });
}

export async function refuseWithdrawn(tx: Db, retryKey: string): Promise<void> {
  if ((await selectWithdrawn(tx, { retryKey })).length > 0)
    throw fieldRefusal("order_key", checkoutMessages.withdrawn);
}

export async function sweepWithdrawnKeys({ db, now }: Services): Promise<void> {
  const limit = new Date(now().getTime() - KEPT_MILLISECONDS);
  await db.delete(withdrawnKeys).where(lt(withdrawnKeys.withdrawnAt, limit));
}
