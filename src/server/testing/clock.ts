import { weekdayOf } from "#domain/delivery/schedule.ts";
import { addDays, havanaDay, havanaInstant } from "#domain/time/havana-time.ts";
import type { TestStore } from "./test-store.ts";

/** So that no midnight falls within a test about "today". Gives the day. */
export function goToNextNoon(store: TestStore): string {
  const day = addDays(havanaDay(store.now()), 1);
  store.advance(havanaInstant(day, "12:00:00").getTime() - store.now().getTime());
  return day;
}

/** As `goToNextNoon`, on a Monday. Gives the day that comes so many days after it. */
export function goToMonday(store: TestStore): (days: number) => string {
  let day = goToNextNoon(store);
  while (weekdayOf(day) !== 1) day = goToNextNoon(store);
  return (days) => addDays(day, days);
}
