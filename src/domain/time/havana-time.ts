import { tzOffset } from "@date-fns/tz";
import { DAY, MINUTE } from "./durations.ts";
import { HAVANA_TIME_ZONE } from "./time-zone.ts";

/** The store's days are Havana's. A day is written "2026-03-08". */

/** How far Havana's clocks are ahead of UTC at that instant, in milliseconds. */
function offsetAt(time: number): number {
  return Math.round(tzOffset(HAVANA_TIME_ZONE, new Date(time)) * MINUTE);
}

function onHavanasClock(instant: Date): string {
  return new Date(instant.getTime() + offsetAt(instant.getTime())).toISOString();
}

export function havanaDay(instant: Date): string {
  return onHavanasClock(instant).slice(0, 10);
}

/** As "18:30". */
export function havanaClock(instant: Date): string {
  return onHavanasClock(instant).slice(11, 16);
}

/**
 * When Havana's clocks show that time ("18:30:00") of that day. They change at midnight: the hour that
 * March skips is read as the next one, and the hour that November repeats as its first pass.
 * The library's `TZDate` would pick the pass by the host's own zone.
 */
export function havanaInstant(day: string, time: string): Date {
  const shown = Date.parse(`${day}T${time}Z`);
  const early = shown - offsetAt(shown - DAY);
  const late = shown - offsetAt(shown + DAY);
  return new Date([early, late].find((instant) => instant + offsetAt(instant) === shown) ?? early);
}

export function startOfHavanaDay(day: string): Date {
  return havanaInstant(day, "00:00:00");
}

/** The first instant that is no longer that day. */
export function endOfHavanaDay(day: string): Date {
  return startOfHavanaDay(addDays(day, 1));
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}
