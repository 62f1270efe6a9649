import { and, desc, eq } from "drizzle-orm";
import type { Page } from "#contract/envelopes.ts";
import type { PageQuery } from "#contract/fields.ts";
import type { OrderSummary } from "#contract/order-history.ts";
import type { Language } from "#domain/text/language.ts";
import { joinGuestOrders } from "#server/orders/buyer/user-data.ts";
import { type OrderRow, orders } from "#server/orders/records/tables.ts";
import { summarizeOrder } from "#server/orders/views/present.ts";
import type { UserRow } from "#server/people/accounts/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { historyMessages } from "./messages.ts";

export async function pageOfOrders(
  { db, catalog }: Services,
  user: UserRow,
  query: PageQuery,
  language: Language,
): Promise<Page<OrderSummary>> {
  const window = pageWindow(query, (await catalog.current()).terms.settings.orderHistoryPageSize);
  await joinGuestOrders(db, user);
  const own = eq(orders.userId, user.id);
  const rows = await db
    .select()
    .from(orders)
    .where(own)
    .orderBy(desc(orders.id))
    .limit(window.limit)
    .offset(window.offset);
  const summaries = rows.map((order) => summarizeOrder(order, language));
  return toPage(summaries, await db.$count(orders, own), window, language);
}

/** Someone else's order is treated as one that does not exist. */
export async function ownOrder(db: Db, user: UserRow, id: number): Promise<OrderRow> {
  const [order] = await db
    .select()
    .from(orders)
    .where(and(eq(orders.id, id), eq(orders.userId, user.id)));
  if (!order) throw new Refusal(404, historyMessages.notOwn);
  return order;
}
