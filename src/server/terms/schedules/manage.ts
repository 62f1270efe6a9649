import { eq, sql } from "drizzle-orm";
import type { ScheduleInput, ScheduleReply } from "#contract/admin/schedules.ts";
import { zoneName } from "#domain/delivery/zones.ts";
import { showMoney } from "#domain/money/money.ts";
import type { Language } from "#domain/text/language.ts";
import { type Author, changedFields, type Described, logChange } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { requireVersion } from "#server/platform/http/versions.ts";
import { holdMainCurrency } from "../currencies/board.ts";
import { scheduleLog, WEEKDAY_NAMES } from "./messages.ts";
import { describeSchedule } from "./present.ts";
import { deliverySchedules } from "./tables.ts";

function describe({ data, currency }: ScheduleReply): Described {
  const days = (language: Language): string =>
    data.weekdays.map((weekday) => WEEKDAY_NAMES[language][weekday - 1]).join(", ");
  const money = (amount: number | null): string | null =>
    amount === null ? null : showMoney({ amount, currency });
  return [
    [scheduleLog.weekdays, data.weekdays.length > 0 ? { es: days("es"), en: days("en") } : null],
    [scheduleLog.leadDays, data.lead_days ? String(data.lead_days) : null],
    [scheduleLog.cutoff, data.cutoff],
    [scheduleLog.capacity, data.capacity ? String(data.capacity) : null],
    [scheduleLog.minimum, money(data.minimum_order)],
    [scheduleLog.freeFrom, money(data.free_from)],
  ];
}

function rowOf(zone: string, input: ScheduleInput): typeof deliverySchedules.$inferInsert {
  return {
    zone,
    weekdays: [...new Set(input.weekdays)].sort(),
    leadDays: input.lead_days ?? 0,
    cutoff: input.cutoff,
    capacity: input.capacity,
    minimumOrder: input.minimum_order,
    freeFrom: input.free_from,
  };
}

/** Null takes the zone's own schedule away. */
export async function saveSchedule(
  tx: Db,
  author: Author,
  code: string,
  input: ScheduleInput | null,
  language: Language,
): Promise<ScheduleReply> {
  await holdMainCurrency(tx, input?.currency);
  // The whole table, since the zone may have no row to lock. Readers do not wait.
  await tx.execute(sql`lock table ${deliverySchedules} in exclusive mode`);
  const before = await describeSchedule(tx, code, language);
  if (input?.version) requireVersion(input.version, before.data);
  await tx.delete(deliverySchedules).where(eq(deliverySchedules.zone, code));
  if (input) await tx.insert(deliverySchedules).values(rowOf(code, input));
  const after = await describeSchedule(tx, code, language);
  if (after.data.version !== before.data.version) {
    const fields = changedFields(describe(before), describe(after));
    await logChange(tx, author, { area: "delivery", summary: scheduleLog.changed(zoneName(code)), fields });
  }
  return after;
}
