import { type Place, zonesOf } from "#domain/delivery/zones.ts";
import type { PricingTerms } from "#domain/money/pricing.ts";
import { goodsValue, type Standing, standingOf } from "#domain/money/thresholds.ts";
import { type Schedules, scheduleIn } from "./read.ts";

/** How goods stand against the thresholds of the place that they go to. */
export function standingAt(
  delivery: Place & { amount: number },
  schedules: Schedules,
  lines: Parameters<typeof goodsValue>[0],
  terms: PricingTerms,
): Standing {
  const schedule = scheduleIn(schedules, zonesOf(delivery));
  if (!schedule) return { shipping: delivery.amount, toMinimum: 0, toFree: 0 };
  return standingOf(schedule, delivery.amount, goodsValue(lines, terms), terms.exchangeRate);
}
