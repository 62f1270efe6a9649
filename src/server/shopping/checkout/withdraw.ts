import { eq, lt, sql } from "drizzle-orm";
import { DAY } from "#domain/time/durations.ts";
import type { OrderRow } from "#server/orders/records/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { prepared, preparedSql, slot } from "#server/platform/database/prepared.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { checkoutMessages } from "./messages.ts";
import { orderPlacedWith, retryKeyOf } from "./retry.ts";
import { withdrawnKeys } from "./tables.ts";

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
