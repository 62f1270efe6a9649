import { and, count, gte, ne, sql } from "drizzle-orm";
import { PROVINCES } from "#domain/cuba/provinces.ts";
import { type Place, zonesOf } from "#domain/delivery/zones.ts";
import type { Db } from "#server/platform/database/database.ts";
import { prepared, preparedSql, slot } from "#server/platform/database/prepared.ts";
import { type Schedules, scheduleIn, type ZoneSchedule } from "#server/terms/schedules/read.ts";
import { type OrderRow, orders } from "../records/tables.ts";
import { closedDays } from "./tables.ts";

/** A place is never stored: an order that has a day and is not cancelled holds one, so none can be lost or left over. */

const takeTurn = preparedSql(sql`select pg_advisory_xact_lock(hashtext('delivery-days'))`);
const shareTurn = preparedSql(sql`select pg_advisory_xact_lock_shared(hashtext('delivery-days'))`);

/**
 * Whoever gives an order a day, or closes one, holds this until the commit, and reads the bookings after taking it.
 * Orders under a schedule with no capacity need not wait for each other.
 */
export async function lockDays(tx: Db, booking?: ZoneSchedule): Promise<void> {
  await (booking?.capacity === null ? shareTurn : takeTurn)(tx);
}

export function zonesOfOrder(
  order: Pick<OrderRow, "shippingMethod" | "province" | "municipality">,
): string[] {
  return zonesOf({ ...order, method: order.shippingMethod } satisfies Place);
}

const { deliveryDay, shippingMethod, province, municipality } = orders;

const selectClosed = prepared((db) =>
  db
    .select()
    .from(closedDays)
    .where(gte(closedDays.day, slot("from"))),
);

const selectTaken = prepared((db) =>
  db
    .select({ day: deliveryDay, shippingMethod, province, municipality, taken: count() })
    .from(orders)
    .where(
      and(
        gte(deliveryDay, slot("from")),
        ne(orders.state, "cancelled"),
        sql`coalesce(${province}, '') = any(${slot("provinces")})`,
      ),
    )
    .groupBy(deliveryDay, shippingMethod, province, municipality),
);

/** As orders store it. A pickup has none. */
function provinceOf({ zone }: ZoneSchedule): string {
  return PROVINCES.find(({ code }) => zone.startsWith(code))?.name ?? "";
}

/** One place's view of the days to come. */
export interface Bookings {
  obstacleOn(day: string): "closed" | "full" | undefined;
  /** Counts an order that is about to be given that day. */
  take(day: string): void;
}

/** Reads the days from `from` on, once, for any number of places, or `only` for those under one schedule. */
export async function readBookings(
  db: Db,
  schedules: Schedules,
  from: string,
  only?: ZoneSchedule,
): Promise<(zones: string[]) => Bookings> {
  const closed = await selectClosed(db, { from });
  const taken = new Map<string, number>();
  const keyOf = (day: string | null, schedule: ZoneSchedule | undefined): string =>
    `${day} ${schedule?.zone}`;
  const add = (key: string, more: number): void => void taken.set(key, (taken.get(key) ?? 0) + more);
  const provinces = (only ? [only] : [...schedules.values()])
    .filter(({ capacity }) => capacity !== null)
    .map(provinceOf);
  if (provinces.length > 0)
    for (const row of await selectTaken(db, { from, provinces }))
      add(keyOf(row.day, scheduleIn(schedules, zonesOfOrder(row))), row.taken);

  return (zones) => {
    const schedule = scheduleIn(schedules, zones);
    return {
      obstacleOn(day) {
        if (closed.some((row) => row.day === day && zones.includes(row.zone))) return "closed";
        const capacity = schedule?.capacity ?? Number.POSITIVE_INFINITY;
        return (taken.get(keyOf(day, schedule)) ?? 0) >= capacity ? "full" : undefined;
      },
      take: (day) => add(keyOf(day, schedule), 1),
    };
  };
}
