import type { CollectionInput, Tendered } from "#contract/admin/tenders.ts";
import { formatTotal, shareOf, showMoney } from "#domain/money/money.ts";
import { balanceDue } from "#domain/orders/balance.ts";
import { type Exchange, lostToRates, settle, type Tender, valueAgainst } from "#domain/orders/tenders.ts";
import { MAX_AMOUNT } from "#domain/store/limits.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { readCurrencies } from "#server/terms/currencies/read.ts";
import type { CurrencyRow } from "#server/terms/currencies/tables.ts";
import { loadSettings } from "#server/terms/settings/row.ts";
import type { Money, ValuedMoney } from "../ledger/entries.ts";
import { knownRates, namedExchange, ownExchange } from "../ledger/exchanges.ts";
import { ledgerMessages } from "../ledger/messages.ts";
import { logOrderChange, orderChanges } from "../records/log.ts";
import type { OrderRow } from "../records/tables.ts";
import { receiptsFor, receiptTaken } from "./receipts.ts";
import { recordPayments } from "./record.ts";

/** Taking one or more tenders at once, and giving the change. */

export function showTender(tender: ValuedMoney): string {
  return [tender, ...tender.change]
    .map((money) => (money.rate ? `${showMoney(money)} (${money.rate})` : showMoney(money)))
    .join(" − ");
}

/** Gives each tender its value and its change. Its `field` starts the name of a field in a refusal. */
export function valueTenders(
  due: number,
  own: Exchange,
  tenders: (Money & Tender & { field: string })[],
  changeIn?: Exchange[],
): ValuedMoney[] {
  // Money for an order that owes nothing is all recorded, and is due back.
  const settled =
    due > 0
      ? settle(due, own, tenders, changeIn).tenders
      : tenders.map((tender) => ({ ...tender, value: valueAgainst(0, own.currency, tender), change: [] }));
  return settled.map(({ step, field, ...payment }) => {
    if ([payment.value, ...payment.change.map(({ amount }) => amount)].some((each) => each > MAX_AMOUNT))
      throw fieldRefusal(`${field}amount`, ledgerMessages.tooLarge);
    return payment;
  });
}

/** A rate in the buyer's favour is a discount. Gives what the store loses, or 0 if the author may give that much. */
export async function lossPastLimit(
  tx: Db,
  { user }: TeamAuthor,
  order: OrderRow,
  currencies: CurrencyRow[],
  payments: ValuedMoney[],
  due: number,
): Promise<number> {
  const lost = lostToRates(order.currency.short_name, payments, (code) =>
    knownRates(order, code, currencies),
  );
  if (lost <= 0 || user.role === "owner") return 0;
  return lost > shareOf(due, (await loadSettings(tx)).staffDiscountLimit) ? lost : 0;
}

/** What starts the name of a field in a refusal. */
type FieldPrefix = (list: keyof Tendered, position: number) => string;

/** For a locked order. */
export async function recordTenders(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  order: OrderRow,
  input: Tendered,
  at: FieldPrefix = (list, position) => `${list}.${position}.`,
): Promise<void> {
  const { all } = await readCurrencies(tx);
  const receipts = receiptsFor(order, input.tenders);
  const tenders = input.tenders.map((tender, position) => ({
    ...namedExchange(order, all, author, tender, at("tenders", position)),
    amount: tender.amount,
    method: tender.method,
    receipt: receipts[position] ?? null,
    recordedBy: author.user.id,
    field: at("tenders", position),
  }));
  const changeIn = input.change_in?.map((named, position) =>
    namedExchange(order, all, author, named, at("change_in", position)),
  );
  const due = balanceDue(order);
  const payments = valueTenders(due, ownExchange(order, all), tenders, changeIn);
  const lost = await lossPastLimit(tx, author, order, all, payments, due);
  if (lost > 0) throw new Refusal(422, ledgerMessages.generousRate(formatTotal(lost, order.currency)));
  const repeated = await recordPayments(tx, services, order, payments);
  if (repeated) throw await receiptTaken(tx, "payment", repeated);
  await logOrderChange(tx, author, order, orderChanges.payment(payments.map(showTender).join(" + ")));
}

/** For a locked order. `expected_paid` keeps a repeat, or two people at once, from counting twice. */
export async function collect(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  order: OrderRow,
  input: CollectionInput,
  at?: FieldPrefix,
): Promise<void> {
  const due = balanceDue(order);
  if (input.expected_paid !== order.paid) throw new Refusal(409, ledgerMessages.paidChanged);
  // Whoever expects nothing to be due is recording money that will have to go back.
  if (due === 0 && input.expected_due !== 0) throw new Refusal(409, ledgerMessages.nothingDue);
  if ((input.expected_due ?? due) !== due)
    throw new Refusal(409, ledgerMessages.dueChanged(formatTotal(due, order.currency)));
  await recordTenders(tx, services, author, order, input, at);
}
