import { and, desc, eq } from "drizzle-orm";
import type { AdminOrder, AdminOrderQuery, AdminOrderSummary } from "#contract/admin-orders.ts";
import type { Page } from "#contract/envelopes.ts";
import { balanceDue, refundDue } from "#domain/balance.ts";
import type { Language } from "#domain/language.ts";
import { ledgerEntries } from "../ledger/tables.ts";
import { paymentKindOf } from "../payments/progress.ts";
import type { Db } from "../platform/database/database.ts";
import { pageWindow, toPage } from "../platform/http/paging.ts";
import { Refusal } from "../platform/http/refusal.ts";
import { NEEDS_ATTENTION } from "./attention.ts";
import { orderMessages } from "./messages.ts";
import { describeOrder, presentPerson, summarizeOrder } from "./present.ts";
import { type OrderRow, orders } from "./tables.ts";

const PAGE_SIZE = 25;

function summarizeForMerchant(order: OrderRow, language: Language): AdminOrderSummary {
  return {
    ...summarizeOrder(order, language),
    paid: order.paid,
    due: balanceDue(order),
    refundDue: refundDue(order),
    waived: order.waived,
    reported_transfer: order.reportedTransfer,
  };
}

export async function findOrders(
  db: Db,
  query: AdminOrderQuery,
  language: Language,
): Promise<Page<AdminOrderSummary>> {
  const wanted = and(
    query.state && eq(orders.state, query.state),
    query.reference ? eq(orders.reference, query.reference.toUpperCase()) : undefined,
    query.attention && NEEDS_ATTENTION[query.attention],
  );
  const window = pageWindow(query, PAGE_SIZE);
  const rows = await db
    .select()
    .from(orders)
    .where(wanted)
    .orderBy(desc(orders.id))
    .limit(window.limit)
    .offset(window.offset);
  const summaries = rows.map((order) => summarizeForMerchant(order, language));
  return toPage(summaries, await db.$count(orders, wanted), window, language);
}

export async function describeForMerchant(db: Db, id: number, language: Language): Promise<AdminOrder> {
  const [order] = await db.select().from(orders).where(eq(orders.id, id));
  if (!order) throw new Refusal(404, orderMessages.notFound);
  const entries = await db
    .select()
    .from(ledgerEntries)
    .where(eq(ledgerEntries.orderId, id))
    .orderBy(ledgerEntries.id);
  return {
    ...(await describeOrder(db, order, language)),
    ...summarizeForMerchant(order, language),
    payment_kind: await paymentKindOf(db, order),
    buyer: order.buyer && presentPerson(order.buyer),
    beneficiary: order.beneficiary && presentPerson(order.beneficiary),
    ledger: entries.map(({ kind, amount, currency, method, receipt, flag, createdAt }) => ({
      ...{ kind, amount, currency, method, receipt, flag },
      createdAt: createdAt.toISOString(),
    })),
  };
}
