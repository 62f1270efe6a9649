import type { ShownSchedule } from "#contract/admin/schedules.ts";
import { toDecimal } from "#domain/money/money.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { type AdminAction, adminAction, orMerge, saying } from "../../ui/admin-action.ts";
import { checkValue } from "../../ui/field-reader.ts";
import { removeSchedule, schedulePath, setSchedule } from "./api.ts";

export const WEEKDAYS: number[] = [1, 2, 3, 4, 5, 6, 7];

export function scheduleValues(schedule: ShownSchedule): FormValues {
  const { weekdays, lead_days, cutoff, capacity, minimum_order, free_from, source } = schedule;
  return {
    ...Object.fromEntries(WEEKDAYS.map((day) => [`weekdays.${day}`, checkValue(weekdays.includes(day))])),
    // With no notice and no cut-off, an order at 11 at night would be promised for that same day.
    lead_days: String(source === "none" ? 1 : lead_days),
    cutoff: cutoff ?? "",
    capacity: String(capacity ?? ""),
    minimum_order: minimum_order === null ? "" : toDecimal(minimum_order),
    free_from: free_from === null ? "" : toDecimal(free_from),
  };
}

export const scheduleAction: AdminAction = adminAction({
  async schedule({ api, fields, values, params: { code = "" } }) {
    const input = fields.checked({
      weekdays: fields.filledUnder("weekdays").map(Number),
      lead_days: fields.text("lead_days"),
      cutoff: fields.text("cutoff"),
      capacity: fields.text("capacity"),
      minimum_order: fields.optionalAmount("minimum_order") ?? undefined,
      free_from: fields.optionalAmount("free_from") ?? undefined,
      version: fields.text("version"),
    });
    await orMerge(setSchedule(api, code, input), values, scheduleValues);
    return saying("saved", schedulePath(code));
  },
  async remove({ api, params: { code = "" } }) {
    await removeSchedule(api, code);
    return saying("saved", schedulePath(code));
  },
});
