import { desc, eq } from "drizzle-orm";
import type { Page } from "#contract/envelopes.ts";
import type { PageQuery } from "#contract/fields.ts";
import type { OrderSummary } from "#contract/order-history.ts";
import type { Language } from "#domain/text/language.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import { orders } from "#server/orders/records/tables.ts";
import { joinGuestOrders } from "#server/orders/records/write.ts";
import { summarizeOrder } from "#server/orders/views/present.ts";
import type { UserRow } from "#server/people/accounts/tables.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";
import type { Services } from "#server/platform/services/services.ts";

export async function pageOfOrders(
  { db }: Services,
  user: UserRow,
  query: PageQuery,
  language: Language,
): Promise<Page<OrderSummary>> {
  const window = pageWindow(query, (await currentTerms({ db })).settings.orderHistoryPageSize);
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
