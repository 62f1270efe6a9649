import { and, eq, not, sql } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { awaitsAnswer, reopenReplacedBy } from "../records/claims.ts";
import { type OrderRow, orderClaims, orders } from "../records/tables.ts";
import type { OrderWatcher } from "../records/watchers.ts";
import { lockOrder } from "../records/write.ts";
import { eraseIfSettled, markForErasure } from "../states/erasure.ts";

/** A replacement has a copy of its order's people, and that order's page leads to it. */
async function eraseReplacements(tx: Db, services: Services, order: OrderRow): Promise<void> {
  // One that is marked is left alone: as it is delivered, it locks this order.
  const unmarked = and(eq(orders.replacesId, order.id), not(orders.eraseWhenClosed));
  for (const replacement of await tx.select().from(orders).where(unmarked).for("no key update"))
    await eraseIfSettled(tx, await markForErasure(tx, services, replacement));
}

export const claimWatcher: OrderWatcher = {
  async closed(tx, _, { id, replacesId, state, eraseWhenClosed }) {
    if (!replacesId) return;
    // The buyer of a cancelled replacement has had nothing for their claim.
    if (state === "cancelled") await reopenReplacedBy(tx, id);
    else if (eraseWhenClosed) await eraseIfSettled(tx, await lockOrder(tx, replacesId));
  },
  erasing: eraseReplacements,
  keepsPictures: sql`${orders.id} in (select ${orderClaims.orderId} from ${orderClaims} where ${awaitsAnswer})`,
};
