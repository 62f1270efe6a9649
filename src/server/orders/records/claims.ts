import { and, eq, inArray, isNull, type SQL } from "drizzle-orm";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { type ClaimRow, orderClaims } from "./tables.ts";

/** The rows of claims. Whoever adds or answers one holds its order's lock. */

export const awaitsAnswer: SQL = isNull(orderClaims.answer);

/** Oldest first. */
export function readClaims(db: Db, orderId: number): Promise<ClaimRow[]> {
  return db.select().from(orderClaims).where(eq(orderClaims.orderId, orderId)).orderBy(orderClaims.id);
}

export async function withOpenClaim(db: Db, orderIds: number[]): Promise<Set<number>> {
  const rows = await db
    .select({ orderId: orderClaims.orderId })
    .from(orderClaims)
    .where(and(inArray(orderClaims.orderId, orderIds), awaitsAnswer));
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
