import { inArray, sql } from "drizzle-orm";
import type { GoodsToPack } from "#contract/admin/day-planning.ts";
import { type Demand, demandOf } from "#domain/catalog/demand.ts";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import type { Language } from "#domain/text/language.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { orders } from "#server/orders/records/tables.ts";
import { presentItem } from "#server/orders/views/amendment-text.ts";
import { readLines } from "#server/orders/views/parts.ts";
import { IN_TAB } from "#server/orders/views/queue-tabs.ts";
import type { Services } from "#server/platform/services/services.ts";

/** `day` is a date, or "none" for the orders that have none. Without it, every order counts. */
export async function sumGoodsToPack(
  { db, now }: Services,
  day: string | undefined,
  language: Language,
): Promise<GoodsToPack> {
  const { id, state, deliveryDay, shippingMethod } = orders;
  const inStore = await db
    .select({ id, state, deliveryDay, shippingMethod, isPacked: sql<boolean>`${IN_TAB.deliver}` })
    .from(orders)
    .where(inArray(state, ["pending", "confirmed", "preparing"]))
    .orderBy(deliveryDay);
  const ofTheDay = inStore.filter((order) => !day || (order.deliveryDay ?? "none") === day);
  const counted = ofTheDay.filter((order) => order.state !== "pending");
  const pickups = counted.filter((order) => order.shippingMethod === "local_pickup");
  const linesOf = await readLines(
    db,
    counted.map((order) => order.id),
  );
  const demandIn = (some: typeof counted): Demand => demandOf(some.flatMap((order) => linesOf(order.id)));
  const all = demandIn(counted);
  const forPickup = demandIn(pickups);
  const packed = demandIn(counted.filter(({ isPacked }) => isPacked));

  // A renamed product has two names among the lines, and is one row.
  const items = counted.flatMap((order) => linesOf(order.id)).flatMap((line) => [line, ...line.parts]);
  const named = new Map(items.map((item) => [item.productId, item]));
  const products = [...all].flatMap(([productId, quantity]) => {
    const item = named.get(productId);
    if (!item) return [];
    return {
      ...presentItem({ ...item, quantity }, language),
      for_pickup: fromThousandths(forPickup.get(productId) ?? 0),
      packed: fromThousandths(packed.get(productId) ?? 0),
    };
  });
  return {
    today: havanaDay(now()),
    days: [...new Set(inStore.flatMap((order) => (order.state === "pending" ? [] : [order.deliveryDay])))],
    deliveries: counted.length - pickups.length,
    pickups: pickups.length,
    unconfirmed: ofTheDay.length - counted.length,
    products: products.sort((a, b) => a.name.localeCompare(b.name, language)),
  };
}
