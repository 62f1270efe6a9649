import { earliestDay, servedDays } from "#domain/delivery/schedule.ts";
import { type Place, zonesOf } from "#domain/delivery/zones.ts";
import { OFFERED_DAYS } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { loadSchedules, type Schedules, scheduleIn } from "#server/terms/schedules/read.ts";
import { lockDays, readBookings } from "./bookings.ts";
import { dayMessages, type Obstacle } from "./messages.ts";

interface Offer {
  open: string[];
  /** Of a day that is not among them. */
  whyNot(day: string): Obstacle;
}

/** `hold` runs before the bookings are read, and only where a day is promised. */
async function readOffer(
  db: Db,
  schedules: Schedules,
  place: Place,
  now: Date,
  hold?: typeof lockDays,
): Promise<Offer | null> {
  const zones = zonesOf(place);
  const schedule = scheduleIn(schedules, zones);
  if (!schedule?.weekdays.length) return null;
  await hold?.(db, schedule);
  const first = earliestDay(schedule, now);
  const served = servedDays(schedule.weekdays, first);
  const { obstacleOn } = (await readBookings(db, schedules, first, schedule))(zones);
  return {
    open: served.filter((day) => !obstacleOn(day)),
    whyNot: (day) => (day < first ? "late" : (served.includes(day) && obstacleOn(day)) || "unserved"),
  };
}

/** The next days that an order to this place could be given. Null where no day is promised. */
export async function openDays(
  db: Db,
  schedules: Schedules,
  place: Place,
  now: Date,
): Promise<string[] | null> {
  return (await readOffer(db, schedules, place, now))?.open.slice(0, OFFERED_DAYS) ?? null;
}

export interface DayWish {
  /** Without it, the first open one. */
  day?: string;
  /** Staff take the day whatever the schedule says. */
  isForced?: boolean;
  /** The buyer has seen `day`, or that there is none, and has agreed to nothing else. */
  isExact?: boolean;
}

export function refusePast(field: string, day: string, now: Date): void {
  if (day < havanaDay(now)) throw fieldRefusal(field, dayMessages.past);
}

function offering(next: string | undefined, text: Localized): Refusal {
  return new Refusal(409, text, { fields: { delivery_day: [text] }, extra: { next_day: next ?? null } });
}

/** The day for an order that this transaction is about to store. Nobody else can take its place before the commit. */
export async function bookDay(
  tx: Db,
  place: Place,
  { day, isForced, isExact }: DayWish,
  now: Date,
): Promise<string | null> {
  if (place.method === "counter") return null;
  if (day && isForced) {
    refusePast("delivery_day", day, now);
    await lockDays(tx);
    return day;
  }
  const offer = await readOffer(tx, await loadSchedules(tx), place, now, lockDays);
  if (!offer && day && isExact)
    throw new Refusal(409, dayMessages.nonePromised, { extra: { next_day: null } });
  if (!offer) return null;
  const { open, whyNot } = offer;
  if (!day) {
    if (!open[0]) throw fieldRefusal("delivery_day", dayMessages.noOpenDay);
    if (isExact) throw offering(open[0], dayMessages.unseen(open[0]));
    return open[0];
  }
  if (open.includes(day)) return day;
  const next = open.find((each) => each > day) ?? open[0];
  throw offering(next, dayMessages.gone(day, whyNot(day), next));
}
