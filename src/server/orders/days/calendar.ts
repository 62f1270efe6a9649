import { and, count, gte, inArray, isNotNull, ne, or, sql } from "drizzle-orm";
import type { Calendar, CalendarDay } from "#contract/admin/delivery-days.ts";
import { weekdayOf } from "#domain/delivery/schedule.ts";
import { PICKUP_ZONE, zoneName, zonesAround } from "#domain/delivery/zones.ts";
import { CALENDAR_DAYS } from "#domain/store/limits.ts";
import type { Language } from "#domain/text/language.ts";
import { addDays, havanaDay } from "#domain/time/havana-time.ts";
import type { Db } from "#server/platform/database/database.ts";
import { loadSchedules, type Schedules, scheduleIn } from "#server/terms/schedules/read.ts";
import { orders } from "../records/tables.ts";
import { isOpenOrder } from "../views/filters.ts";
import { zonesOfOrder } from "./bookings.ts";
import { closedDays } from "./tables.ts";

interface Load {
  day: string;
  zone: string;
  taken: number;
  open: number;
}

/** From today on, and on the past days that still have open orders. */
async function readLoads(db: Db, schedules: Schedules, today: string): Promise<Load[]> {
  const { deliveryDay, shippingMethod, province, municipality } = orders;
  const unfinished = await db
    .selectDistinct({ day: sql<string>`${deliveryDay}::text` })
    .from(orders)
    .where(and(isOpenOrder, isNotNull(deliveryDay)));
  const isShown = or(
    gte(deliveryDay, today),
    inArray(
      deliveryDay,
      unfinished.map(({ day }) => day),
    ),
  );
  const rows = await db
    .select({
      ...{ shippingMethod, province, municipality },
      day: sql<string>`${deliveryDay}::text`,
      taken: count(),
      open: sql`count(*) filter (where ${isOpenOrder})`.mapWith(Number),
    })
    .from(orders)
    .where(and(isShown, ne(orders.state, "cancelled")))
    .groupBy(deliveryDay, shippingMethod, province, municipality);
  return rows.map((row) => {
    const unscheduled = row.shippingMethod === "local_pickup" ? PICKUP_ZONE : "home";
    return { ...row, zone: scheduleIn(schedules, zonesOfOrder(row))?.zone ?? unscheduled };
  });
}

const sumOf = (loads: Load[], figure: "taken" | "open"): number =>
  loads.reduce((sum, load) => sum + load[figure], 0);

function presentDay(
  day: string,
  loads: Load[],
  closed: string[],
  schedules: Schedules,
  language: Language,
): CalendarDay {
  const named = (code: string) => ({ code, name: zoneName(code)[language] });
  const served = [...schedules.values()]
    .filter(({ weekdays }) => weekdays.includes(weekdayOf(day)))
    .map(({ zone }) => zone);
  const codes = [...new Set([...served, ...loads.map(({ zone }) => zone)])].sort();
  const zones = codes.map((code) => {
    const own = loads.filter(({ zone }) => zone === code);
    return {
      ...named(code),
      is_served: served.includes(code),
      is_closed: zonesAround(code).some((zone) => closed.includes(zone)),
      taken: sumOf(own, "taken"),
      open_orders: sumOf(own, "open"),
      capacity: schedules.get(code)?.capacity ?? null,
    };
  });
  return { day, open_orders: sumOf(loads, "open"), zones, closed: closed.map(named) };
}

export async function readCalendar(db: Db, now: Date, language: Language): Promise<Calendar> {
  const today = havanaDay(now);
  const schedules = await loadSchedules(db);
  const loads = await readLoads(db, schedules, today);
  const closures = await db
    .select()
    .from(closedDays)
    .where(gte(closedDays.day, today))
    .orderBy(closedDays.zone);
  const coming = Array.from({ length: CALENDAR_DAYS }, (_, days) => addDays(today, days));
  const others = [...loads.filter(({ open }) => open > 0), ...closures].map(({ day }) => day);
  const days = [...new Set([...coming, ...others])].sort().map((day) => {
    const closed = closures.filter((each) => each.day === day).map(({ zone }) => zone);
    return presentDay(
      day,
      loads.filter((each) => each.day === day),
      closed,
      schedules,
      language,
    );
  });
  return { today, days };
}
