/** Lengths of time, in milliseconds. A day is 24 hours: `havana-time.ts` has the calendar's days. */
export const SECOND = 1000;
export const MINUTE = 60_000;
export const HOUR = 3_600_000;
export const DAY = 86_400_000;

/** For what counts in seconds: cookies, rate limits and gateways. */
export function inSeconds(duration: number): number {
  return duration / SECOND;
}
