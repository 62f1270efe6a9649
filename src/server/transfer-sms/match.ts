import { and, desc, eq, inArray, isNotNull, or, type SQL, sql } from "drizzle-orm";
import type { MatchReason, SmsReading } from "#contract/admin-transfer-sms.ts";
import type { Language } from "#domain/language.ts";
import { PAYMENT_KINDS } from "#domain/payment-kinds.ts";
import { formatPhone } from "#domain/phone.ts";
import { holdsItsReceipt, ledgerEntries } from "../ledger/tables.ts";
import { summarizeAll } from "../orders/admin-list.ts";
import { owesMoney, priceOf } from "../orders/amounts.ts";
import { type OrderRow, orders } from "../orders/tables.ts";
import { paymentForms } from "../payments/tables.ts";
import type { Db } from "../platform/database/database.ts";
import { isSameCard, type TransferSms } from "./read-sms.ts";

const MOST_CANDIDATES = 5;
/** The strongest first. */
const REASONS: MatchReason[] = ["reported_number", "amount", "phone"];

interface Candidate {
  order: OrderRow;
  reasons: MatchReason[];
}

/** A wording that both sides get is told apart by whether the card is one of the store's. */
async function directionOf(db: Db, { direction, card }: TransferSms): Promise<TransferSms["direction"]> {
  if (direction !== "either" || !card) return direction;
  const forms = await db
    .select({ settings: paymentForms.settings })
    .from(paymentForms)
    .where(eq(paymentForms.kind, "transfer"));
  const cards = forms.flatMap(({ settings }) => (typeof settings.card === "string" ? settings.card : []));
  if (cards.length === 0) return "either";
  return cards.some((own) => isSameCard(card, own)) ? "incoming" : "outgoing";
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

async function candidates(db: Db, sms: TransferSms): Promise<Candidate[]> {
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
      sql`${isOwing} and ${due} = ${sms.amount} and ${orders.currency}->>'short_name' = ${sms.currency}`,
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
      desc(eq(paymentForms.kind, "transfer")),
      desc(orders.id),
    )
    .limit(MOST_CANDIDATES);
  return rows.map((row) => ({ order: row.order, reasons: REASONS.filter((reason) => row[reason]) }));
}

export async function matchTransfer(db: Db, sms: TransferSms, language: Language): Promise<SmsReading> {
  const { amount, currency, number, phone } = sms;
  const direction = await directionOf(db, sms);
  const recorded = await recordedOn(db, number);
  const settled = recorded.length > 0 ? "already_recorded" : direction === "outgoing" && direction;
  const found = settled ? recorded : await candidates(db, sms);
  const summaries = await summarizeAll(
    db,
    found.map(({ order }) => order),
    language,
  );
  return {
    outcome: settled || (found.length > 0 ? "matches" : "no_match"),
    transfer: { amount, currency, number, phone: phone && formatPhone(phone) },
    may_be_outgoing: direction === "either",
    orders: summaries.map((summary, position) => ({ ...summary, reasons: found[position]?.reasons ?? [] })),
  };
}
