import { DAY, SECOND } from "#domain/durations.ts";

const SHORTEST_WAIT = 5 * SECOND;
/** A charge can outlive its order at the gateway, and late money must still be found. */
const WATCHED_FOR = 7 * DAY;
const GIVEN_UP_AFTER = 45 * DAY;

const ageOf = ({ createdAt }: { createdAt: Date }, now: Date): number => now.getTime() - createdAt.getTime();

/** After a tenth of its age: often while the buyer is waiting, and seldom later. */
export function nextCheck(charge: { createdAt: Date }, now: Date): Date {
  return new Date(now.getTime() + Math.max(SHORTEST_WAIT, ageOf(charge, now) / 10));
}

/** Only the gateway's own answer ends the watch, unless it has given none for weeks. */
export function isWatchOver(charge: { createdAt: Date }, now: Date, hasAnswered: boolean): boolean {
  return ageOf(charge, now) > (hasAnswered ? WATCHED_FOR : GIVEN_UP_AFTER);
}
