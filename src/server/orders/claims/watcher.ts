import { eq, sql } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import { awaitsAnswer, reopenReplacedBy } from "../records/claims.ts";
import { type OrderRow, orderClaims, orders } from "../records/tables.ts";
import type { OrderWatcher } from "../records/watchers.ts";
import { updateOrder } from "../records/write.ts";
import { eraseIfSettled } from "../states/erasure.ts";

/** A replacement has a copy of its order's people, and that order's page leads to it. */
async function eraseReplacements(tx: Db, order: OrderRow): Promise<void> {
  for (const { id } of await tx
    .select({ id: orders.id })
    .from(orders)
    .where(eq(orders.replacesId, order.id))) {
    const replacement = await updateOrder(tx, id, { eraseWhenClosed: true });
    await eraseReplacements(tx, replacement);
    await eraseIfSettled(tx, replacement);
  }
}

export const claimWatcher: OrderWatcher = {
  /** The buyer of a cancelled replacement has had nothing for their claim. */
  async closed(tx, _, order) {
    if (order.replacesId && order.state === "cancelled") await reopenReplacedBy(tx, order.id);
  },
  erasing: eraseReplacements,
  keepsPictures: sql`${orders.id} in (select ${orderClaims.orderId} from ${orderClaims} where ${awaitsAnswer})`,
};
