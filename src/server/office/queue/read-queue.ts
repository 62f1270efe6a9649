import { desc, type SQL, sql } from "drizzle-orm";
import type { Queue, QueueQuery } from "#contract/admin/queue.ts";
import { type QueueTab, WORK_TABS } from "#domain/orders/queue.ts";
import { ORDERS_ON_QUEUE_PAGE } from "#domain/store/limits.ts";
import type { Language } from "#domain/text/language.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { countOrders } from "#server/orders/admin/views.ts";
import { orders } from "#server/orders/records/tables.ts";
import { filterOrders } from "#server/orders/views/filters.ts";
import { countTabs, IN_TAB } from "#server/orders/views/queue-tabs.ts";
import type { UserRow } from "#server/people/accounts/tables.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";
import type { Services } from "#server/platform/services/services.ts";
import { findCouriers } from "../dispatch/couriers.ts";
import { readPulse } from "../pulse/pulse.ts";
import { readQueued } from "./queued-orders.ts";

/** The sum keeps PostgreSQL from walking the years of closed orders by their ids, to find the few open ones. */
const OLDEST_FIRST = sql`${orders.id} + 0`;

/** Goods are packed and sent in the order of their days. An order with no day is for as soon as can be. */
function orderOf(tab: QueueTab, today: string): SQL[] {
  if (tab === "all") return [desc(orders.id)];
  const byDay = sql`coalesce(${orders.deliveryDay}, ${today})`;
  return tab === "pack" || tab === "deliver" ? [byDay, OLDEST_FIRST] : [OLDEST_FIRST];
}

/** Debts can wait for weeks, so the queue does not open on them. */
function tabFor(query: QueueQuery, counts: Queue["counts"], now: Date): QueueTab {
  if (query.tab) return query.tab;
  if (query.page || filterOrders(query, now)) return "all";
  return WORK_TABS.find((tab) => tab !== "owing" && counts[tab] > 0) ?? "new";
}

export async function readQueue(
  services: Services,
  user: UserRow,
  query: QueueQuery,
  language: Language,
): Promise<Queue> {
  const { db } = services;
  const now = services.now();
  const pulse = await readPulse(services, user);
  const counts = await countTabs(db);
  const tab = tabFor(query, counts, now);
  const window = pageWindow(query, ORDERS_ON_QUEUE_PAGE);
  const found = await db
    .select({ id: orders.id })
    .from(orders)
    .where(tab === "all" ? filterOrders(query, now) : IN_TAB[tab])
    .orderBy(...orderOf(tab, havanaDay(now)))
    .limit(window.limit)
    .offset(window.offset);
  const ids = found.map(({ id }) => id);
  const isWhole = window.offset === 0 && ids.length < window.limit;
  const total = isWhole ? ids.length : tab === "all" ? await countOrders(db, query, now) : counts[tab];
  return {
    tab,
    counts,
    orders: toPage(await readQueued(db, ids, language), total, window, language),
    couriers: await findCouriers(db),
    day: havanaDay(now),
    pulse,
  };
}
