import { and, eq } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import { onlyRow } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Money } from "../ledger/entries.ts";
import { ledgerMessages } from "../ledger/messages.ts";
import type { LedgerEntry } from "../ledger/tables.ts";
import { holdsItsReceipt, ledgerEntries } from "../ledger/tables.ts";
import type { OrderRow } from "../records/tables.ts";
import { orders } from "../records/tables.ts";

/** A transfer's receipt is by default the number that its buyer reported. One reported with only a picture has none. */
export function receiptFor(
  order: OrderRow,
  { method, receipt }: { method: string; receipt?: string },
): string | null {
  return (receipt ?? (method === "transfer" ? order.reportedTransfer : null))?.toUpperCase() || null;
}

/** For tenders that come together. The reported number is that of one transfer, so no second takes it by default. */
export function receiptsFor(
  order: OrderRow,
  tenders: { method: string; receipt?: string }[],
): (string | null)[] {
  const taken = new Set(tenders.map(({ receipt }) => receipt?.toUpperCase() ?? null));
  return tenders.map((tender) => {
    const receipt = receiptFor(order, tender);
    if (!tender.receipt && taken.has(receipt)) return null;
    taken.add(receipt);
    return receipt;
  });
}

/** Names the order whose ledger has that receipt. */
export async function receiptTaken(
  tx: Db,
  kind: LedgerEntry["kind"],
  { method, receipt }: Money,
): Promise<Refusal> {
  const row = ledgerEntries;
  const rows = await tx
    .select({ reference: orders.reference })
    .from(row)
    .innerJoin(orders, eq(orders.id, row.orderId))
    .where(and(eq(row.kind, kind), eq(row.method, method), eq(row.receipt, receipt ?? ""), holdsItsReceipt));
  return new Refusal(409, ledgerMessages.receiptTaken(onlyRow(rows).reference));
}
