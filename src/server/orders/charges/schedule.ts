import { DAY, MINUTE, SECOND } from "#domain/time/durations.ts";

const SHORTEST_WAIT = 5 * SECOND;
/** A gateway may take days to report a payment that was made at the last moment. */
const TIME_TO_REPORT = 7 * DAY;
/** Well past the watch of any gateway that answers. */
const GIVEN_UP_AFTER = 75 * DAY;
const USUAL_PAUSE = MINUTE;
/** One absurd header must not keep the store from ever asking again. */
const LONGEST_PAUSE = DAY;

interface Dated {
  createdAt: Date;
  expiresAt: Date | null;
}

function sinceExpiry({ createdAt, expiresAt }: Dated, now: Date): number {
  return now.getTime() - (expiresAt ?? createdAt).getTime();
}

/** After a tenth of the charge's age: often while the buyer is waiting, and seldom later. */
export function nextCheck({ createdAt }: Dated, now: Date): Date {
  return new Date(now.getTime() + Math.max(SHORTEST_WAIT, (now.getTime() - createdAt.getTime()) / 10));
}

/** Whether an answer of "not paid" that is given now is final. */
export function isPastPaying(charge: Dated, payableAfterExpiry: number, now: Date): boolean {
  return sinceExpiry(charge, now) > payableAfterExpiry + TIME_TO_REPORT;
}

/** Whether a gateway that gives no answer now is no longer worth asking. */
export function isGivenUp(charge: Dated, now: Date): boolean {
  return sinceExpiry(charge, now) > GIVEN_UP_AFTER;
}

/** When a gateway may be asked again. Retry-After holds a number of seconds or a date. */
export function endOfPause(retryAfter: string | undefined, now: Date): Date {
  const asked = Number(retryAfter) * SECOND || Date.parse(retryAfter ?? "") - now.getTime();
  return new Date(now.getTime() + (asked > 0 ? Math.min(asked, LONGEST_PAUSE) : USUAL_PAUSE));
}
