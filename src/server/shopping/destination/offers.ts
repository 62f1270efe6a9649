import type { DeliveryOffer } from "#contract/destination.ts";
import { PROVINCES } from "#domain/cuba/provinces.ts";
import { PICKUP_PLACE, placeValue } from "#domain/delivery/chosen-place.ts";
import { earliestDay, orderDeadline, servedDays } from "#domain/delivery/schedule.ts";
import { PICKUP_ZONE, zonesAround } from "#domain/delivery/zones.ts";
import { OFFERED_DAYS } from "#domain/store/limits.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { readBookings } from "#server/orders/days/bookings.ts";
import type { Db } from "#server/platform/database/database.ts";
import { oncePer, remember } from "#server/platform/memo.ts";
import { type Schedules, scheduleIn, type ZoneSchedule } from "#server/terms/schedules/read.ts";

/** Gives what a place in these zones is offered. Places with the same schedule and open days get the same object. */
export async function readOffers(
  db: Db,
  schedules: Schedules,
  now: Date,
  only?: ZoneSchedule,
): Promise<(zones: string[]) => DeliveryOffer | undefined> {
  const bookingsIn = await readBookings(db, schedules, havanaDay(now), only);
  const servedBy = oncePer((schedule: ZoneSchedule) =>
    servedDays(schedule.weekdays, earliestDay(schedule, now)),
  );
  const offers = new Map<string, DeliveryOffer>();
  return (zones) => {
    const schedule = scheduleIn(schedules, zones);
    if (!schedule) return undefined;
    const { obstacleOn } = bookingsIn(zones);
    const open: string[] = [];
    for (const day of servedBy(schedule)) if (open.length < OFFERED_DAYS && !obstacleOn(day)) open.push(day);
    return remember(offers, `${schedule.zone} ${open}`, () => ({
      minimum_order: schedule.minimum_order,
      free_from: schedule.free_from,
      days:
        schedule.weekdays.length > 0
          ? open.map((day) => ({ day, until: orderDeadline(schedule, day).toISOString() }))
          : undefined,
    }));
  };
}

/** By place, or by province for its municipalities that do not differ. Undefined in a store with no schedule. */
export async function everyOffer(
  db: Db,
  schedules: Schedules,
  now: Date,
): Promise<Record<string, DeliveryOffer> | undefined> {
  if (schedules.size === 0) return undefined;
  const offerIn = await readOffers(db, schedules, now);
  const offers: Record<string, DeliveryOffer> = {};
  function list(key: string, zone: string, inherited?: DeliveryOffer): DeliveryOffer | undefined {
    const offer = offerIn(zonesAround(zone));
    if (offer && offer !== inherited) offers[key] = offer;
    return offer;
  }
  list(PICKUP_PLACE, PICKUP_ZONE);
  for (const province of PROVINCES) {
    const usual = list(province.name, province.code);
    for (const { name, code } of province.municipalities) list(placeValue(province.name, name), code, usual);
  }
  return offers;
}
