import { and, eq, inArray, isNull, notInArray, or, type SQL } from "drizzle-orm";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { type ClaimRow, orderClaims, orders } from "./tables.ts";

/** The rows of claims. Whoever adds or answers one holds its order's lock. */

export const awaitsAnswer: SQL = isNull(orderClaims.answer);

/** Oldest first. */
export function readClaims(db: Db, orderId: number): Promise<ClaimRow[]> {
  return db.select().from(orderClaims).where(eq(orderClaims.orderId, orderId)).orderBy(orderClaims.id);
}

/** A claim awaits its answer, or a replacement that could still be cancelled. */
export async function withUnsettledClaim(db: Db, orderIds: number[]): Promise<Set<number>> {
  const isUnsettled = or(awaitsAnswer, notInArray(orders.state, ["delivered", "cancelled"]));
  const rows = await db
    .select({ orderId: orderClaims.orderId })
    .from(orderClaims)
    .leftJoin(orders, eq(orders.id, orderClaims.replacementId))
    .where(and(inArray(orderClaims.orderId, orderIds), isUnsettled));
  return new Set(rows.map(({ orderId }) => orderId));
}

export async function addClaim(tx: Db, claim: typeof orderClaims.$inferInsert): Promise<ClaimRow> {
  return onlyRow(await tx.insert(orderClaims).values(claim).returning());
}

export async function updateClaim(tx: Db, id: number, changes: Partial<ClaimRow>): Promise<ClaimRow> {
  return onlyRow(await tx.update(orderClaims).set(changes).where(eq(orderClaims.id, id)).returning());
}

/** An open claim holds the same goods as a replaced one, so this needs no lock on the claim's order. */
export async function reopenReplacedBy(tx: Db, replacementId: number): Promise<void> {
  await tx
    .update(orderClaims)
    .set({ answer: null, answeredBy: null, answeredAt: null })
    .where(and(eq(orderClaims.replacementId, replacementId), eq(orderClaims.answer, "replacement")));
}

export async function eraseClaimTexts(tx: Db, orderIds: number[]): Promise<void> {
  await tx
    .update(orderClaims)
    .set({ text: null, reason: null })
    .where(inArray(orderClaims.orderId, orderIds));
}
