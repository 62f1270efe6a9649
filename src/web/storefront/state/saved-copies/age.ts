import { DAY, HOUR, MINUTE } from "#domain/time/durations.ts";

const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
] as const;

/** "hace 2 horas". Undefined under a minute, and when the clock has been put back. */
export function ageOf(time: number, locale: string, now: number = Date.now()): string | undefined {
  const unit = UNITS.find(([, length]) => now - time >= length);
  return unit && new Intl.RelativeTimeFormat(locale).format(-Math.floor((now - time) / unit[1]), unit[0]);
}
