import { DAY } from "./durations.ts";

/** Ranges of days, written "2026-03-08", and calendar months, written "2026-03". */

/** Both days are included. */
export interface Period {
  from: string;
  to: string;
}

/** Two months of daily bars still fit a phone. */
const MOST_DAILY_STEPS = 62;

const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const monthOf = (day: string): string => day.slice(0, 7);

export function addMonths(month: string, months: number): string {
  return monthOf(dayAt(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)) - 1 + months)));
}

export function wholeMonth(month: string): Period {
  return { from: `${month}-01`, to: dayAt(Date.parse(`${addMonths(month, 1)}-01`) - DAY) };
}

/** The calendar month that a period covers exactly, if it does. */
export function asMonth({ from, to }: Period): string | undefined {
  const whole = wholeMonth(monthOf(from));
  return whole.from === from && whole.to === to ? monthOf(from) : undefined;
}

/** The first day of each of a period's days, or of its months if it is long. */
export function stepsOf({ from, to }: Period): { step: "day" | "month"; starts: string[] } {
  const length = (Date.parse(to) - Date.parse(from)) / DAY + 1;
  if (length <= MOST_DAILY_STEPS)
    return { step: "day", starts: Array.from({ length }, (_, days) => dayAt(Date.parse(from) + days * DAY)) };
  const starts = [from];
  for (let month = addMonths(monthOf(from), 1); month <= monthOf(to); month = addMonths(month, 1))
    starts.push(`${month}-01`);
  return { step: "month", starts };
}
