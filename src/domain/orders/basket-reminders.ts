import { addDays } from "../time/havana-time.ts";

/** When a basket's reminder is mailed, and which orders are that basket again. */

const MAILING_HOURS = { from: "09:00", until: "19:00" };

/** `clock` is Havana's, as "18:30". */
export function isMailingHour(clock: string): boolean {
  return clock >= MAILING_HOURS.from && clock < MAILING_HOURS.until;
}

/** The first day after `after` that is a whole number of periods from `since`. */
export function nextReminderDay(since: string, weeks: number, after: string): string {
  let day = addDays(since, weeks * 7);
  while (day <= after) day = addDays(day, weeks * 7);
  return day;
}

/** A mail that left late keeps the rhythm, but is not followed by another within half a period. */
export function dayAfterMail(dueOn: string, weeks: number, today: string): string {
  return nextReminderDay(dueOn, weeks, addDays(today, Math.floor((weeks * 7) / 2)));
}

/** Whether an order with these products has over half of the basket's. */
export function coversBasket(ordered: number[], basket: number[]): boolean {
  const wanted = new Set(basket);
  return [...wanted].filter((id) => ordered.includes(id)).length > wanted.size / 2;
}
