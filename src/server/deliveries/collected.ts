import { and, eq, gte, inArray, type SQL } from "drizzle-orm";
import type { Sums } from "#contract/admin-deliveries.ts";
import { users } from "../accounts/tables.ts";
import { type LedgerEntry, ledgerEntries } from "../ledger/tables.ts";
import { byOrder } from "../orders/parts.ts";
import type { Db } from "../platform/database/database.ts";

/** One order's payments, less what was undone. An undoing takes a payment of its own amount, or else the latest. */
function standingPayments(entries: LedgerEntry[]): LedgerEntry[] {
  const latestFirst: LedgerEntry[] = [];
  for (const entry of entries) {
    if (entry.kind === "payment") latestFirst.unshift({ ...entry });
    if (!entry.isUndo) continue;
    const payments = latestFirst.filter(({ currency }) => currency === entry.currency);
    const exact = payments.find(({ amount }) => amount === entry.amount);
    let left = entry.amount;
    for (const payment of exact ? [exact] : payments) {
      const undone = Math.min(left, payment.amount);
      payment.amount -= undone;
      left -= undone;
    }
  }
  return latestFirst;
}

/** What couriers must hand in. A real refund comes out of the store's till, so it does not count. `whose` speaks of `users`. */
export async function cashCollected(db: Db, whose: SQL | undefined, since: Date): Promise<Sums> {
  const { id, orderId, kind, method, recordedBy, createdAt } = ledgerEntries;
  const isCash = eq(method, "cash");
  const taken = await db
    .select({ id, orderId })
    .from(ledgerEntries)
    .innerJoin(users, and(eq(users.id, recordedBy), eq(users.role, "courier")))
    .where(and(whose, isCash, eq(kind, "payment"), gte(createdAt, since)));
  const takenIds = new Set(taken.map((entry) => entry.id));
  const orderIds = [...new Set(taken.map((entry) => entry.orderId))];
  const entriesOf = byOrder(
    await db
      .select()
      .from(ledgerEntries)
      .where(and(isCash, inArray(orderId, orderIds)))
      .orderBy(id),
  );
  return orderIds
    .flatMap((each) => standingPayments(entriesOf(each)))
    .filter((entry) => takenIds.has(entry.id));
}
