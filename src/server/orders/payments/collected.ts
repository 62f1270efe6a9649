import { and, eq } from "drizzle-orm";
import type { Collected } from "#contract/admin/tenders.ts";
import { showMoney } from "#domain/money/money.ts";
import { byCurrency } from "#domain/money/sums.ts";
import { balanceDue } from "#domain/orders/balance.ts";
import type { ReportConflict } from "#domain/orders/road-reports.ts";
import { type Exchange, moneyMoved } from "#domain/orders/tenders.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { readCurrencies } from "#server/terms/currencies/read.ts";
import type { ValuedMoney } from "../ledger/entries.ts";
import { exchangesOf, isOddRate, knownRates, ownExchange, stepOf } from "../ledger/exchanges.ts";
import { ledgerMessages } from "../ledger/messages.ts";
import { holdsItsReceipt, ledgerEntries } from "../ledger/tables.ts";
import type { OrderRow } from "../records/tables.ts";
import { lossPastLimit, valueTenders } from "./collect.ts";
import { receiptsFor } from "./receipts.ts";

/** Money that has already changed hands. What would have refused it beforehand is only pointed out. */

export interface Takings {
  /** Without the transfers that some order's ledger has already. */
  payments: ValuedMoney[];
  /** All of it, in words. */
  shown: string;
  conflicts: ReportConflict[];
}

async function orderWithReceipt(tx: Db, number: string): Promise<number | undefined> {
  const { kind, method, receipt, orderId } = ledgerEntries;
  const [entry] = await tx
    .select({ orderId })
    .from(ledgerEntries)
    .where(and(eq(kind, "payment"), eq(method, "transfer"), eq(receipt, number), holdsItsReceipt));
  return entry?.orderId;
}

/** Less the change, and with the numbers that the office can look for in the bank. */
function showKept(taken: ValuedMoney[]): string {
  const moved = taken.flatMap((each) =>
    moneyMoved({ ...each, kind: "payment", undone: 0, isUndoing: false }),
  );
  const numbers = taken.flatMap(({ receipt }) => (receipt ? `(${receipt})` : []));
  return [byCurrency(moved).map(showMoney).join(", "), ...numbers].join(" ");
}

/** For a locked order. The change is worked out as the phone did: from the debt and the rates that it showed. */
export async function valueCollected(
  tx: Db,
  author: TeamAuthor,
  order: OrderRow,
  input: Collected,
): Promise<Takings> {
  const { all } = await readCurrencies(tx);
  const shownExchanges = [...(input.exchanges ?? []), ...exchangesOf(order, all)];
  const ownCode = ownExchange(order, all).currency;
  const exchangeOf = (
    { currency = ownCode, rate }: { currency?: string; rate?: string },
    at: string,
  ): Exchange => {
    const shown = shownExchanges.find((each) => each.currency === currency);
    const used = currency === ownCode ? null : (rate ?? shown?.rate ?? undefined);
    if (!shown || used === undefined) throw fieldRefusal(`${at}currency`, ledgerMessages.noRate(currency));
    return { currency, rate: used, step: shown.step };
  };
  const receipts = receiptsFor(order, input.tenders);
  const tenders = input.tenders.map((tender, position) => ({
    ...exchangeOf(tender, `tenders.${position}.`),
    amount: tender.amount,
    method: tender.method,
    // A number that was in use would keep cash out of the ledger.
    receipt: (tender.method === "transfer" && receipts[position]) || null,
    recordedBy: author.user.id,
    field: `tenders.${position}.`,
  }));
  const changeIn = input.change_in?.map((named, position) => exchangeOf(named, `change_in.${position}.`));
  const due = input.expected_due ?? balanceDue(order);
  const own = exchangeOf({}, "");
  const taken = valueTenders(due, own, tenders, changeIn);

  const isOdd =
    [own, ...tenders, ...(changeIn ?? [])].some(
      ({ currency, rate, step }) =>
        step !== stepOf(currency, all) || (rate && isOddRate(author, knownRates(order, currency, all), rate)),
    ) || (await lossPastLimit(tx, author, order, all, taken, due)) > 0;
  const conflicts = new Set<ReportConflict>(isOdd ? ["odd_rate"] : []);
  const payments: ValuedMoney[] = [];
  for (const payment of taken) {
    const { receipt } = payment;
    const isListed = payments.some((other) => other.receipt === receipt);
    const holder = receipt && (isListed ? order.id : await orderWithReceipt(tx, receipt));
    if (!holder) payments.push(payment);
    else if (holder !== order.id) conflicts.add("receipt_taken");
  }
  return { payments, shown: showKept(taken), conflicts: [...conflicts] };
}
