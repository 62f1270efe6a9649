import { and, eq, gt, type SQL } from "drizzle-orm";
import type { RefundInput } from "#contract/admin/orders.ts";
import { showMoney } from "#domain/money/money.ts";
import { MINUTE } from "#domain/time/durations.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { currencies } from "#server/terms/currencies/tables.ts";
import { paymentMessages } from "#server/terms/payment-forms/messages.ts";
import type { Money } from "../ledger/entries.ts";
import { atFaceValue, netOf, readEntries } from "../ledger/entries.ts";
import { ledgerMessages } from "../ledger/messages.ts";
import { holdsItsReceipt, type LedgerEntry, ledgerEntries } from "../ledger/tables.ts";
import { logOrderChange, orderChanges } from "../records/log.ts";
import type { OrderRow } from "../records/tables.ts";
import { recordTenders } from "./collect.ts";
import { receiptFor, receiptTaken } from "./receipts.ts";
import { recordPayments } from "./record.ts";
import { recordRefund, refundExchange } from "./refund.ts";
import { undoPayment } from "./undo.ts";

/** Within this time, an entry like the last one and with no receipt is taken for a second tap or a lost answer. */
const REPEAT_WINDOW = 10 * MINUTE;

interface HandEntry extends Partial<RefundInput> {
  amount: number;
  method: RefundInput["method"];
  kind: LedgerEntry["kind"];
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
    holdsItsReceipt,
  );
}

/** Whether the only entry since the form was opened is this same one, by the same person. */
async function isResent(tx: Db, order: OrderRow, entry: HandEntry, money: Money): Promise<boolean> {
  const [last] = await readEntries(tx, order);
  if (!last || order.paid - netOf([last], "value") !== entry.expected_paid) return false;
  const keys = ["method", "amount", "currency", "recordedBy"] as const;
  const isSameReceipt = money.receipt === null || money.receipt === last.receipt;
  return last.kind === entry.kind && isSameReceipt && keys.every((key) => last[key] === money[key]);
}

/** For a locked order. A repeat never counts twice, and one transfer cannot pay two orders. */
export async function recordByHand(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  order: OrderRow,
  entry: HandEntry,
): Promise<void> {
  const { kind, amount, method, currency = order.currency.short_name } = entry;
  // Money can go back in the currency that it came in, though the store has none such.
  const cameInIt = and(eq(ledgerEntries.orderId, order.id), eq(ledgerEntries.currency, currency));
  const isKnown =
    currency === order.currency.short_name ||
    (kind === "refund" && (await tx.$count(ledgerEntries, cameInIt)) > 0) ||
    (await tx.$count(currencies, eq(currencies.code, currency))) > 0;
  if (!isKnown) throw fieldRefusal("currency", paymentMessages.unknownCurrency(currency));

  const receipt = kind === "payment" ? receiptFor(order, entry) : (entry.receipt?.toUpperCase() ?? null);
  const money = { amount, method, receipt, currency, recordedBy: author.user.id };
  if (await isResent(tx, order, entry, money)) return;

  const isRecent = gt(ledgerEntries.createdAt, new Date(author.at.getTime() - REPEAT_WINDOW));
  const sameEntry = and(alike(order, kind, money), receipt ? eq(ledgerEntries.receipt, receipt) : isRecent);
  const isRepeat = (await tx.$count(ledgerEntries, sameEntry)) > 0;
  if (isRepeat && receipt) return;
  if ((entry.expected_paid ?? order.paid) !== order.paid) throw new Refusal(409, ledgerMessages.paidChanged);
  // Whoever sends `expected_paid` has seen the first entry, unless it paid nothing of the order.
  const isOwnCurrency = currency === order.currency.short_name;
  const rate = isOwnCurrency ? undefined : entry.rate;
  const hasSeenIt = entry.expected_paid === order.paid && (isOwnCurrency || rate !== undefined);
  if (isRepeat && !hasSeenIt) throw new Refusal(409, ledgerMessages.justRecorded);

  if (kind === "payment" && rate)
    return recordTenders(tx, services, author, order, { tenders: [{ ...entry, currency }] }, () => "");

  const deed = entry.still_owed ? "undoing" : kind;
  const record = {
    payment: async () => !(await recordPayments(tx, services, order, [atFaceValue(order, money)])),
    undoing: () => undoPayment(tx, services, order, money),
    async refund() {
      const exchange = rate ? await refundExchange(tx, author, order, entry) : undefined;
      return recordRefund(tx, services, order, money, exchange);
    },
  };
  if (!(await record[deed]())) throw await receiptTaken(tx, kind, money);
  await logOrderChange(tx, author, order, orderChanges[deed](showMoney(money)));
}
