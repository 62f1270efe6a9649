import { and, not, sql } from "drizzle-orm";
import type { Received } from "#contract/admin/reports.ts";
import { PAYMENT_KINDS } from "#domain/orders/payment-kinds.ts";
import { type ChangeGiven, moneyMoved } from "#domain/orders/tenders.ts";
import type { Period } from "#domain/time/periods.ts";
import { type LedgerEntry, ledgerEntries } from "#server/orders/ledger/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { slicesOf } from "./period.ts";

/** The money that came in and went back, by currency and method. */

const ENTRIES_AT_ONCE = 5000;

type Entry = Parameters<typeof moneyMoved>[0] & Pick<LedgerEntry, "method">;

/** Keeps the sums in order: by currency, and cash first. */
export function addEntry(sums: Received[], entry: Entry): void {
  const { method } = entry;
  for (const { amount, currency } of moneyMoved(entry)) {
    let sum = sums.find((each) => each.currency === currency && each.method === method);
    if (!sum) {
      sum = { currency, method, taken: 0, refunded: 0, net: 0 };
      sums.push(sum);
      sums.sort(
        (a, b) =>
          a.currency.localeCompare(b.currency) ||
          PAYMENT_KINDS.indexOf(a.method) - PAYMENT_KINDS.indexOf(b.method),
      );
    }
    if (entry.kind === "refund") sum.refunded -= amount;
    else sum.taken += amount;
    sum.net += amount;
  }
}

/** The database adds up entries of one kind, and each sum then counts as one large entry. */
export async function sumReceived(db: Db, period: Period): Promise<Received[]> {
  const { kind, currency, method, amount, undone, change, isUndoing, createdAt } = ledgerEntries;
  const sums: Received[] = [];
  for await (const slice of slicesOf(db, createdAt, period, ENTRIES_AT_ONCE)) {
    const groups = await db
      .select({
        kind,
        currency,
        method,
        amount: sql`sum(${amount} - ${undone})`.mapWith(Number),
        changes: sql<ChangeGiven[][] | null>`json_agg(${change}) filter (where ${change} <> '[]')`,
      })
      .from(ledgerEntries)
      .where(and(slice, not(isUndoing), sql`${undone} < ${amount}`))
      .groupBy(kind, currency, method);
    for (const { changes, ...group } of groups)
      addEntry(sums, { ...group, undone: 0, isUndoing: false, change: changes?.flat() ?? [] });
  }
  return sums;
}
