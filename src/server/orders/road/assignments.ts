import { and, eq } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import type { OrderRow } from "../records/tables.ts";
import { updateOrder } from "../records/write.ts";
import { formerAssignments } from "./tables.ts";

/** For a locked order. */
export async function setCourier(tx: Db, order: OrderRow, courierId: number | null): Promise<void> {
  if (order.courierId !== null)
    await tx
      .insert(formerAssignments)
      .values({ orderId: order.id, courierId: order.courierId })
      .onConflictDoNothing();
  await updateOrder(tx, order.id, { courierId });
}

export async function isOrWasCourier(db: Db, order: OrderRow, userId: number): Promise<boolean> {
  const { orderId, courierId } = formerAssignments;
  return (
    order.courierId === userId ||
    (await db.$count(formerAssignments, and(eq(orderId, order.id), eq(courierId, userId)))) > 0
  );
}
