import { addDays, havanaDay, havanaInstant } from "#domain/time/havana-time.ts";
import type { TestStore } from "./test-store.ts";

/** So that no midnight falls within a test about "today". Gives the day. */
export function goToNextNoon(store: TestStore): string {
  const day = addDays(havanaDay(store.now()), 1);
  store.advance(havanaInstant(day, "12:00:00").getTime() - store.now().getTime());
  return day;
}
