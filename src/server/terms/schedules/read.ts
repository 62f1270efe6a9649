import type { Schedule } from "#domain/delivery/schedule.ts";
import type { Db } from "#server/platform/database/database.ts";
import { prepared } from "#server/platform/database/prepared.ts";
import { deliverySchedules } from "./tables.ts";

/** With the zone that set it, whose capacity is shared by all that inherit it. */
export interface ZoneSchedule extends Schedule {
  zone: string;
}

/** By zone. */
export type Schedules = Map<string, ZoneSchedule>;

const selectSchedules = prepared((db) => db.select().from(deliverySchedules).orderBy(deliverySchedules.zone));

export async function loadSchedules(db: Db): Promise<Schedules> {
  return new Map(
    (await selectSchedules(db)).map(({ leadDays, minimumOrder, freeFrom, ...same }) => [
      same.zone,
      { ...same, lead_days: leadDays, minimum_order: minimumOrder, free_from: freeFrom },
    ]),
  );
}

/** The schedule of the narrowest of a place's zones that has one. */
export function scheduleIn(schedules: Schedules, zones: string[]): ZoneSchedule | undefined {
  return zones.map((zone) => schedules.get(zone)).find(Boolean);
}
