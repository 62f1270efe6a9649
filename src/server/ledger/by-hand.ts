import { and, eq } from "drizzle-orm";
import type { LedgerInput } from "#contract/admin-orders.ts";
import type { UserRow } from "../accounts/tables.ts";
import { orders } from "../orders/tables.ts";
import { lockOrder } from "../orders/transitions.ts";
import { paymentMessages } from "../payments/messages.ts";
import { onlyRow } from "../platform/database/database.ts";
import { fieldRefusal, Refusal } from "../platform/http/refusal.ts";
import type { Services } from "../services.ts";
import { ledgerMessages } from "./messages.ts";
import { recordPayment, recordRefund } from "./record.ts";
import { type LedgerEntry, ledgerEntries } from "./tables.ts";

interface HandEntry extends LedgerInput {
  kind: LedgerEntry["kind"];
  orderId: number;
}

/** Cash or a transfer, on the merchant's word. A repeat changes nothing, but one transfer cannot pay two orders. */
export async function recordByHand(services: Services, user: UserRow, entry: HandEntry): Promise<void> {
  const { kind, amount, method, currency } = entry;
  const { currencies } = (await services.catalog.current()).terms;
  if (currency && !currencies.some(({ code }) => code === currency)) {
    throw fieldRefusal("currency", paymentMessages.unknownCurrency(currency));
  }
  const receipt = entry.receipt?.toUpperCase() ?? null;

  await services.db.transaction(async (tx) => {
    const order = await lockOrder(tx, entry.orderId);
    const money = {
      amount,
      method,
      receipt,
      currency: currency ?? order.currency.short_name,
      recordedBy: user.id,
    };
    const isNew = await (kind === "payment" ? recordPayment : recordRefund)(tx, services, order, money);
    if (isNew || receipt === null) return;

    const earlier = onlyRow(
      await tx
        .select({ reference: orders.reference, amount: ledgerEntries.amount })
        .from(ledgerEntries)
        .innerJoin(orders, eq(orders.id, ledgerEntries.orderId))
        .where(
          and(
            eq(ledgerEntries.kind, kind),
            eq(ledgerEntries.method, method),
            eq(ledgerEntries.receipt, receipt),
          ),
        ),
    );
    if (earlier.reference !== order.reference || earlier.amount !== amount) {
      throw new Refusal(409, ledgerMessages.receiptTaken(earlier.reference));
    }
  });
}
