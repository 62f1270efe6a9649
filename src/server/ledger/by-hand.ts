import { and, eq, gt, type SQL } from "drizzle-orm";
import type { RefundInput } from "#contract/admin-orders.ts";
import type { UserRow } from "../accounts/tables.ts";
import { type OrderRow, orders } from "../orders/tables.ts";
import { lockOrder } from "../orders/transitions.ts";
import { paymentMessages } from "../payments/messages.ts";
import { type Db, onlyRow } from "../platform/database/database.ts";
import { fieldRefusal, Refusal } from "../platform/http/refusal.ts";
import type { Services } from "../services.ts";
import { ledgerMessages } from "./messages.ts";
import { type Money, recordPayment, recordRefund } from "./record.ts";
import { type LedgerEntry, ledgerEntries } from "./tables.ts";

/** Within it, an entry like the last one and with no receipt is taken for a second tap or a lost answer. */
const REPEAT_WINDOW = 10 * 60 * 1000;

interface HandEntry extends RefundInput {
  kind: LedgerEntry["kind"];
  orderId: number;
}

function alike(
  order: OrderRow,
  kind: LedgerEntry["kind"],
  { method, amount, currency }: Money,
): SQL | undefined {
  const row = ledgerEntries;
  return and(
    eq(row.orderId, order.id),
    eq(row.kind, kind),
    eq(row.method, method),
    eq(row.amount, amount),
    eq(row.currency, currency),
  );
}

async function orderWithReceipt(
  tx: Db,
  kind: LedgerEntry["kind"],
  method: Money["method"],
  receipt: string,
): Promise<string> {
  const rows = await tx
    .select({ reference: orders.reference })
    .from(ledgerEntries)
    .innerJoin(orders, eq(orders.id, ledgerEntries.orderId))
    .where(
      and(eq(ledgerEntries.kind, kind), eq(ledgerEntries.method, method), eq(ledgerEntries.receipt, receipt)),
    );
  return onlyRow(rows).reference;
}

/** Cash or a transfer, on the merchant's word. A repeat never counts twice, and one transfer cannot pay two orders. */
export async function recordByHand(services: Services, user: UserRow, entry: HandEntry): Promise<void> {
  const { kind, amount, method, currency } = entry;
  const { currencies } = (await services.catalog.current()).terms;
  if (currency && !currencies.some(({ code }) => code === currency)) {
    throw fieldRefusal("currency", paymentMessages.unknownCurrency(currency));
  }

  await services.db.transaction(async (tx) => {
    const order = await lockOrder(tx, entry.orderId);
    const reported = kind === "payment" && method === "transfer" ? order.reportedTransfer : null;
    const receipt = (entry.receipt ?? reported)?.toUpperCase() ?? null;
    const money = {
      amount,
      method,
      receipt,
      currency: currency ?? order.currency.short_name,
      recordedBy: user.id,
    };

    const isRecent = gt(ledgerEntries.createdAt, new Date(services.now().getTime() - REPEAT_WINDOW));
    const sameEntry = and(alike(order, kind, money), receipt ? eq(ledgerEntries.receipt, receipt) : isRecent);
    if ((await tx.$count(ledgerEntries, sameEntry)) > 0) {
      if (receipt) return;
      throw new Refusal(409, ledgerMessages.justRecorded);
    }

    const isNew = await (kind === "payment"
      ? recordPayment(tx, services, order, money)
      : recordRefund(tx, services, order, money, entry.still_owed ?? false));
    if (!isNew && receipt)
      throw new Refusal(409, ledgerMessages.receiptTaken(await orderWithReceipt(tx, kind, method, receipt)));
  });
}
