import { and, eq } from "drizzle-orm";
import type { DayZone } from "#contract/admin/day-planning.ts";
import { ZONE_CODES, zoneName, zonesAround } from "#domain/delivery/zones.ts";
import type { Language } from "#domain/text/language.ts";
import { zonesOfOrder } from "#server/orders/days/bookings.ts";
import { closedDays } from "#server/orders/days/tables.ts";
import { orders } from "#server/orders/records/tables.ts";
import { isOpenOrder } from "#server/orders/views/filters.ts";
import type { Db } from "#server/platform/database/database.ts";
import { loadSchedules, scheduleIn } from "#server/terms/schedules/read.ts";

export async function zonesOfDay(db: Db, day: string, language: Language): Promise<DayZone[]> {
  const schedules = await loadSchedules(db);
  const { shippingMethod, province, municipality } = orders;
  const places = await db
    .select({ shippingMethod, province, municipality })
    .from(orders)
    .where(and(eq(orders.deliveryDay, day), isOpenOrder));
  const held = places.flatMap(zonesOfOrder);
  const closed = (await db.select().from(closedDays).where(eq(closedDays.day, day))).map(({ zone }) => zone);
  const withDays = ZONE_CODES.filter((code) => scheduleIn(schedules, zonesAround(code))?.weekdays.length);
  const listed = new Set(["all", ...held, ...closed, ...withDays.flatMap(zonesAround)]);
  return ZONE_CODES.filter((code) => listed.has(code)).map((code) => ({
    code,
    name: zoneName(code)[language],
    open_orders: held.filter((zone) => zone === code).length,
    is_closed: zonesAround(code).some((zone) => closed.includes(zone)),
  }));
}
