import { and, desc, eq, inArray, isNotNull, or, type SQL, sql } from "drizzle-orm";
import { transferSettings } from "#contract/admin/payment-forms.ts";
import type { MatchReason, SmsReading } from "#contract/admin/transfer-sms.ts";
import { formatPhone } from "#domain/cuba/phone.ts";
import { dayRatesOf } from "#domain/money/day-rates.ts";
import { balanceDue } from "#domain/orders/balance.ts";
import { PAYMENT_KINDS } from "#domain/orders/payment-kinds.ts";
import { dueIn, valueAgainst } from "#domain/orders/tenders.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import type { Db } from "#server/platform/database/database.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import type { StoreTerms } from "#server/terms/store-terms/terms.ts";
import { summarizeAll } from "../admin/views.ts";
import { exchangesOf, stepOf } from "../ledger/exchanges.ts";
import { holdsItsReceipt, ledgerEntries } from "../ledger/tables.ts";
import { ORDER_CURRENCY, type OrderRow, orders, owesMoney, priceOf } from "../records/tables.ts";
import { type Arrival, arrivalOf, type TransferForm } from "./destination.ts";
import type { TransferSms } from "./read-sms.ts";

const MOST_CANDIDATES = 5;
/** The strongest first. */
const REASONS: MatchReason[] = ["reported_number", "amount", "phone"];

const DUE = sql`(${priceOf(orders)} - ${orders.paid})`;
/** Asked by id: PostgreSQL takes a third of all orders to be owing, and would start workers to read them. */
const IS_AMONG_OWING = sql`${orders.id} = any(array(select id from ${orders} where ${owesMoney(orders)}))`;

/** Zelle sends no such SMS, so the same amount or phone on one of its orders is chance. */
const IS_NOT_ZELLE = sql`${paymentForms.settings}->'zelle' is null`;

interface Candidate {
  order: OrderRow;
  reasons: MatchReason[];
}

/** Includes forms that are switched off: their orders may still be paid. */
function transferFormsOf(store: StoreTerms): TransferForm[] {
  const everyCurrency = store.currencies.map(({ code }) => code);
  return store.paymentForms.flatMap(({ id, kind, name, currencyCodes, settings }) => {
    const parsed = kind === "transfer" && transferSettings.safeParse(settings).data;
    if (!parsed) return [];
    return {
      id,
      name,
      settings: parsed,
      currencyCodes: currencyCodes.length > 0 ? currencyCodes : everyCurrency,
    };
  });
}

async function recordedOn(db: Db, number: string): Promise<Candidate[]> {
  const { kind, method, receipt, orderId } = ledgerEntries;
  const rows = await db
    .select({ order: orders })
    .from(ledgerEntries)
    .innerJoin(orders, eq(orders.id, orderId))
    // Naming every method lets the receipts' index serve.
    .where(
      and(eq(kind, "payment"), inArray(method, [...PAYMENT_KINDS]), eq(receipt, number), holdsItsReceipt),
    );
  return rows.map(({ order }) => ({ order, reasons: [] }));
}

async function candidates(db: Db, sms: TransferSms, { currencies, forms }: Arrival): Promise<Candidate[]> {
  const formIds = forms.map(({ id }) => id);
  const isOwing = owesMoney(orders);
  const holds = (condition: SQL): SQL<boolean> => sql`coalesce(${condition}, false)`;
  const mayBePaid = sql`${isOwing} and ${IS_NOT_ZELLE}`;
  const signs = {
    reported_number: holds(
      sql`upper(regexp_replace(${orders.reportedTransfer}, '[^A-Za-z0-9]', '', 'g')) = ${sms.number}`,
    ),
    amount: holds(sql`${mayBePaid} and ${DUE} = ${sms.amount} and ${ORDER_CURRENCY} in ${currencies}`),
    phone: holds(
      sql`${mayBePaid} and ${sms.phone}::text in (${orders.buyer}->>'phone', ${orders.beneficiary}->>'phone')`,
    ),
  };
  const rows = await db
    .select({ order: orders, ...signs })
    .from(orders)
    .innerJoin(paymentForms, eq(paymentForms.id, orders.paymentFormId))
    // The first condition follows from the second, and lets the indexes serve.
    .where(and(or(IS_AMONG_OWING, isNotNull(orders.reportedTransfer)), or(...Object.values(signs))))
    .orderBy(
      ...REASONS.map((reason) => desc(signs[reason])),
      desc(holds(inArray(paymentForms.id, formIds))),
      desc(eq(paymentForms.kind, "transfer")),
      desc(orders.id),
    )
    .limit(MOST_CANDIDATES);
  return rows.map((row) => ({ order: row.order, reasons: REASONS.filter((reason) => row[reason]) }));
}

/** For a transfer that fits no order in its own currency: those whose debt comes to it at the rate of their day. */
async function inOtherCurrencies(
  db: Db,
  store: StoreTerms,
  sms: TransferSms,
  code: string,
): Promise<Candidate[]> {
  const perOwnUnit = (rates: SQL): SQL =>
    sql`(${rates}->>${code}::text)::numeric / (${rates}->>(${ORDER_CURRENCY}))::numeric`;
  const today = sql`(${JSON.stringify(dayRatesOf(store.currencies))}::text::jsonb)`;
  const converted = sql`${DUE} * coalesce(${perOwnUnit(sql`${orders.dayRates}`)}, ${perOwnUnit(today)})`;
  // This only narrows the search: `dueIn` decides.
  const isNear = sql`abs(${converted} - ${sms.amount}) <= ${stepOf(code, store.currencies) + Math.ceil(sms.amount / 100_000)}`;
  const rows = await db
    .select({ order: orders })
    .from(orders)
    .innerJoin(paymentForms, eq(paymentForms.id, orders.paymentFormId))
    .where(and(IS_AMONG_OWING, IS_NOT_ZELLE, sql`${ORDER_CURRENCY} <> ${code}`, isNear))
    .orderBy(desc(orders.id));
  return rows
    .filter(({ order }) => conversion(order, store, sms, code)?.settles)
    .slice(0, MOST_CANDIDATES)
    .map(({ order }) => ({ order, reasons: [] }));
}

/** What the transfer is to an order in another currency, if the store has a rate between the two. */
function conversion(
  order: OrderRow,
  store: StoreTerms,
  { amount }: TransferSms,
  code: string,
): { rate: string; value: number; settles: boolean } | undefined {
  const exchange = exchangesOf(order, store.currencies).find(({ currency }) => currency === code);
  if (!exchange?.rate) return undefined;
  const [due, own] = [balanceDue(order), order.currency.short_name];
  const value = valueAgainst(due, own, { ...exchange, amount });
  return { rate: exchange.rate, value, settles: dueIn(due, own, exchange) === amount };
}

async function findOrders(
  db: Db,
  store: StoreTerms,
  sms: TransferSms,
  arrival: Arrival,
): Promise<{ outcome: SmsReading["outcome"]; found: Candidate[] }> {
  const recorded = await recordedOn(db, sms.number);
  if (arrival.isOwn === false) return { outcome: "outgoing", found: recorded };
  if (recorded.length > 0) return { outcome: "already_recorded", found: recorded };
  if (sms.direction === "outgoing") return { outcome: "outgoing", found: [] };
  const direct = await candidates(db, sms, arrival);
  const found =
    direct.length > 0
      ? direct
      : await inOtherCurrencies(db, store, sms, arrival.currencies[0] ?? sms.currency);
  if (arrival.doubt) return { outcome: "unverified", found };
  return { outcome: found.length > 0 ? "matches" : "no_match", found };
}

export async function matchTransfer(
  db: Db,
  store: StoreTerms,
  sms: TransferSms,
  language: Language,
): Promise<SmsReading> {
  const { amount, number, phone, destination } = sms;
  const arrival = arrivalOf(sms, transferFormsOf(store));
  const { outcome, found } = await findOrders(db, store, sms, arrival);
  const currency = arrival.currencies[0] ?? sms.currency;
  const summaries = await summarizeAll(
    db,
    found.map(({ order }) => order),
    language,
  );
  return {
    outcome,
    doubt: outcome === "unverified" ? arrival.doubt : null,
    transfer: {
      amount,
      currency,
      written_currency: sms.currency,
      number,
      phone: phone && formatPhone(phone),
    },
    destination: destination && {
      ...destination,
      is_own: arrival.isOwn,
      forms: arrival.forms.map(({ name }) => inLanguage(name, language)),
    },
    may_be_outgoing: sms.direction === "either" && arrival.isOwn === null,
    orders: found.flatMap(({ order, reasons }, position) => {
      const summary = summaries[position];
      if (!summary) return [];
      const atFaceValue = { rate: null, value: summary.currency === currency ? amount : 0, settles: false };
      const { settles, ...worth } = conversion(order, store, sms, currency) ?? atFaceValue;
      const fits = (reason: MatchReason): boolean =>
        reasons.includes(reason) || (reason === "amount" && settles);
      return { ...summary, ...worth, reasons: REASONS.filter(fits) };
    }),
  };
}
