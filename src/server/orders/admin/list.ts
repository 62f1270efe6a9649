import { and, desc, eq, sql } from "drizzle-orm";
import type { AdminOrderQuery, AdminOrderSummary, OrderFilters } from "#contract/admin/orders.ts";
import type { Page } from "#contract/envelopes.ts";
import { balanceDue, refundDue } from "#domain/orders/balance.ts";
import type { Language } from "#domain/text/language.ts";
import { fullName } from "#server/people/accounts/present.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";
import { closedOrderCounts, type OrderRow, orders } from "../records/tables.ts";
import { withOpenFlag } from "../views/attention.ts";
import { filterOrders, isOpenOrder } from "../views/filters.ts";
import { summarizeOrder } from "../views/present.ts";

const PAGE_SIZE = 25;

export function summarizeForMerchant(
  order: OrderRow,
  flagged: boolean,
  language: Language,
): AdminOrderSummary {
  const recipient = order.beneficiary ?? order.buyer;
  return {
    ...summarizeOrder(order, language),
    paid: order.paid,
    due: balanceDue(order),
    refundDue: refundDue(order),
    waived: order.waived,
    reported_transfer: order.reportedTransfer,
    flagged,
    expires_at: order.expiresAt?.toISOString() ?? null,
    is_expiring: order.isWarned,
    buyer_name: order.buyer && fullName(order.buyer),
    recipient_name: recipient && fullName(recipient),
    municipality: order.municipality,
    shipping_method: order.shippingMethod,
  };
}

export async function summarizeAll(
  db: Db,
  rows: OrderRow[],
  language: Language,
): Promise<AdminOrderSummary[]> {
  const ids = rows.map(({ id }) => id);
  const flaggedIds = await withOpenFlag(db, ids);
  return rows.map((order) => summarizeForMerchant(order, flaggedIds.has(order.id), language));
}

async function countOrders(db: Db, filters: OrderFilters): Promise<number> {
  const { state, ...others } = filters;
  if (filterOrders(others)) return db.$count(orders, filterOrders(filters));
  // In one statement, so that an order that closes meanwhile counts once.
  const open = db.$count(orders, and(isOpenOrder, filterOrders({ state })));
  const rows = await db
    .select({ total: sql`coalesce(sum(${closedOrderCounts.count}), 0) + ${open}`.mapWith(Number) })
    .from(closedOrderCounts)
    .where(state && eq(closedOrderCounts.state, state));
  return onlyRow(rows).total;
}

export async function findOrders(
  db: Db,
  query: AdminOrderQuery,
  language: Language,
): Promise<Page<AdminOrderSummary>> {
  const window = pageWindow(query, PAGE_SIZE);
  const rows = await db
    .select()
    .from(orders)
    .where(filterOrders(query))
    .orderBy(desc(orders.id))
    .limit(window.limit)
    .offset(window.offset);
  const isAll = window.offset === 0 && rows.length < window.limit;
  const total = isAll ? rows.length : await countOrders(db, query);
  return toPage(await summarizeAll(db, rows, language), total, window, language);
}
