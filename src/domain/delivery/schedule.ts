import type { Thresholds } from "../money/thresholds.ts";
import { BOOKING_HORIZON_DAYS } from "../store/limits.ts";
import { addDays, endOfHavanaDay, havanaDay, havanaInstant } from "../time/havana-time.ts";

/** When a zone is served, and on what terms. */
export interface Schedule extends Thresholds {
  /** 1 is Monday. With none, no day is promised. */
  weekdays: number[];
  /** Between the day of the order and the earliest delivery. 0 is the same day. */
  lead_days: number;
  /** As "16:00" in Havana. From then on, an order counts as the next day's. */
  cutoff: string | null;
  /** Orders a day. */
  capacity: number | null;
}

export function weekdayOf(day: string): number {
  return new Date(day).getUTCDay() || 7;
}

/** Compares instants, so that a cut-off that has passed does not reopen in the hour that November repeats. */
export function earliestDay({ lead_days, cutoff }: Schedule, now: Date): string {
  const today = havanaDay(now);
  const isLate = cutoff !== null && now >= havanaInstant(today, `${cutoff}:00`);
  return addDays(today, lead_days + Number(isLate));
}

/** From this instant on, that day can no longer be ordered for. */
export function orderDeadline({ lead_days, cutoff }: Schedule, day: string): Date {
  const lastDay = addDays(day, -lead_days);
  return cutoff === null ? endOfHavanaDay(lastDay) : havanaInstant(lastDay, `${cutoff}:00`);
}

/** The days of these weekdays that can be booked, from `first` on. */
export function servedDays(weekdays: number[], first: string): string[] {
  return Array.from({ length: BOOKING_HORIZON_DAYS }, (_, days) => addDays(first, days)).filter((day) =>
    weekdays.includes(weekdayOf(day)),
  );
}
