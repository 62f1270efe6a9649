import type { DayChoiceQuery, DayChoices } from "#contract/admin/day-planning.ts";
import { earliestDay, servedDays, weekdayOf } from "#domain/delivery/schedule.ts";
import { zonesOf } from "#domain/delivery/zones.ts";
import { CALENDAR_DAYS, OFFERED_DAYS } from "#domain/store/limits.ts";
import { addDays, havanaDay } from "#domain/time/havana-time.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import { readBookings, zonesOfOrder } from "#server/orders/days/bookings.ts";
import type { OrderRow } from "#server/orders/records/tables.ts";
import type { Services } from "#server/platform/services/services.ts";
import { scheduleIn } from "#server/terms/schedules/read.ts";

/** Unlike a shopper, staff also see the days that are not on offer, each with the reason. */
async function readChoices(services: Services, zones: string[], isNew: boolean): Promise<DayChoices> {
  const now = services.now();
  const today = havanaDay(now);
  const { schedules } = await currentTerms(services);
  const schedule = scheduleIn(schedules, zones);
  const weekdays = schedule?.weekdays ?? [];
  const first = isNew && schedule ? earliestDay(schedule, now) : today;
  const { obstacleOn } = (await readBookings(services.db, schedules, today, schedule))(zones);
  const scheduleOn = (day: string): "late" | "unserved" | undefined =>
    !weekdays.includes(weekdayOf(day)) ? "unserved" : day < first ? "late" : undefined;

  const coming = Array.from({ length: CALENDAR_DAYS }, (_, days) => addDays(today, days));
  const open = servedDays(weekdays, first).filter((day) => !obstacleOn(day));
  const has_days = weekdays.length > 0;
  const days = [...new Set([...coming, ...open.slice(0, OFFERED_DAYS)])].map((day) => ({
    day,
    obstacle: obstacleOn(day) ?? (has_days ? scheduleOn(day) : undefined),
  }));
  return { today, has_days, days };
}

export function daysForSale(
  services: Services,
  { shipping_method: method = "home_shipping", ...place }: DayChoiceQuery,
): Promise<DayChoices> {
  return readChoices(services, zonesOf({ method, ...place }), true);
}

export function daysForOrder(services: Services, order: OrderRow): Promise<DayChoices> {
  return readChoices(services, zonesOfOrder(order), false);
}
