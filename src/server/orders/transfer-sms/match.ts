import { and, desc, eq, inArray, isNotNull, or, type SQL, sql } from "drizzle-orm";
import { transferSettings } from "#contract/admin/payment-forms.ts";
import type { MatchReason, SmsReading } from "#contract/admin/transfer-sms.ts";
import { formatPhone } from "#domain/cuba/phone.ts";
import { PAYMENT_KINDS } from "#domain/orders/payment-kinds.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import type { Db } from "#server/platform/database/database.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import type { StoreTerms } from "#server/terms/store-terms/terms.ts";
import { summarizeAll } from "../admin/views.ts";
import { holdsItsReceipt, ledgerEntries } from "../ledger/tables.ts";
import { type OrderRow, orders, owesMoney, priceOf } from "../records/tables.ts";
import { type Arrival, arrivalOf, type TransferForm } from "./destination.ts";
import type { TransferSms } from "./read-sms.ts";

const MOST_CANDIDATES = 5;
/** The strongest first. */
const REASONS: MatchReason[] = ["reported_number", "amount", "phone"];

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
  const due = sql`${priceOf(orders)} - ${orders.paid}`;
  const isOwing = owesMoney(orders);
  // Asked by id: PostgreSQL takes a third of all orders to be owing, and would start workers to read them.
  const isAmongOwing = sql`${orders.id} = any(array(select id from ${orders} where ${isOwing}))`;
  const holds = (condition: SQL): SQL<boolean> => sql`coalesce(${condition}, false)`;
  const signs = {
    reported_number: holds(
      sql`upper(regexp_replace(${orders.reportedTransfer}, '[^A-Za-z0-9]', '', 'g')) = ${sms.number}`,
    ),
    amount: holds(
      sql`${isOwing} and ${due} = ${sms.amount} and ${orders.currency}->>'short_name' in ${currencies}`,
    ),
    phone: holds(
      sql`${isOwing} and ${sms.phone}::text in (${orders.buyer}->>'phone', ${orders.beneficiary}->>'phone')`,
    ),
  };
  const rows = await db
    .select({ order: orders, ...signs })
    .from(orders)
    .innerJoin(paymentForms, eq(paymentForms.id, orders.paymentFormId))
    // The first condition follows from the second, and lets the indexes serve.
    .where(and(or(isAmongOwing, isNotNull(orders.reportedTransfer)), or(...Object.values(signs))))
    .orderBy(
      ...REASONS.map((reason) => desc(signs[reason])),
      desc(holds(inArray(paymentForms.id, formIds))),
      desc(eq(paymentForms.kind, "transfer")),
      desc(orders.id),
    )
    .limit(MOST_CANDIDATES);
  return rows.map((row) => ({ order: row.order, reasons: REASONS.filter((reason) => row[reason]) }));
}

async function findOrders(
  db: Db,
  sms: TransferSms,
  arrival: Arrival,
): Promise<{ outcome: SmsReading["outcome"]; found: Candidate[] }> {
  const recorded = await recordedOn(db, sms.number);
  if (arrival.isOwn === false) return { outcome: "outgoing", found: recorded };
  if (recorded.length > 0) return { outcome: "already_recorded", found: recorded };
  if (sms.direction === "outgoing") return { outcome: "outgoing", found: [] };
  const found = await candidates(db, sms, arrival);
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
  const { outcome, found } = await findOrders(db, sms, arrival);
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
      currency: arrival.currencies[0] ?? sms.currency,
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
    orders: summaries.map((summary, position) => ({ ...summary, reasons: found[position]?.reasons ?? [] })),
  };
}
