import type { ShownSchedule } from "#contract/admin/schedules.ts";
import { showAmount } from "../../amounts.ts";
import { useDayTexts } from "../../days/texts.ts";
import { useScheduleTexts } from "./texts.ts";

/** A schedule in one line: "mar, vie · 20 al día · mínimo 15.00 USD". */
export function useSummary(currency: string): (schedule: ShownSchedule) => string {
  const o = useScheduleTexts();
  const names = useDayTexts().weekdays;
  return ({ weekdays, capacity, minimum_order, free_from }) => {
    const days =
      weekdays.length === names.length ? o.everyDay : weekdays.map((day) => names[day - 1]).join(", ");
    return [
      days || o.noDays,
      days && capacity && o.perDay(capacity),
      minimum_order && o.minimumOf(showAmount(minimum_order, currency)),
      free_from !== null && o.freeOver(showAmount(free_from, currency)),
    ]
      .filter(Boolean)
      .join(" · ");
  };
}
