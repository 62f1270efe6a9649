import type { ScheduleList, ScheduleReply, ShownSchedule } from "#contract/admin/schedules.ts";
import type { Schedule } from "#domain/delivery/schedule.ts";
import { canHaveSchedule, zoneName, zonesAround } from "#domain/delivery/zones.ts";
import type { Language } from "#domain/text/language.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { versionOf } from "#server/platform/http/versions.ts";
import { readCurrencies } from "../currencies/read.ts";
import { zoneRefusals } from "../zones/messages.ts";
import { loadSchedules, type Schedules, scheduleIn } from "./read.ts";

const NO_SCHEDULE: Schedule = {
  weekdays: [],
  lead_days: 0,
  cutoff: null,
  capacity: null,
  minimum_order: null,
  free_from: null,
};

function presentSchedule(
  code: string,
  schedules: Schedules,
  main: string,
  language: Language,
): ShownSchedule {
  const { zone, ...values } = scheduleIn(schedules, zonesAround(code)) ?? { ...NO_SCHEDULE, zone: null };
  const source = zone === code ? "own" : zone ? "province" : "none";
  return {
    code,
    name: zoneName(code)[language],
    source,
    ...values,
    version: versionOf([main, source, values]),
  };
}

export async function describeSchedule(db: Db, code: string, language: Language): Promise<ScheduleReply> {
  if (!canHaveSchedule(code)) throw new Refusal(404, zoneRefusals.notFound);
  const currency = (await readCurrencies(db)).main.code;
  return { data: presentSchedule(code, await loadSchedules(db), currency, language), currency };
}

export async function describeSchedules(db: Db, language: Language): Promise<ScheduleList> {
  const currency = (await readCurrencies(db)).main.code;
  const schedules = await loadSchedules(db);
  const data = [...schedules.keys()].map((code) => presentSchedule(code, schedules, currency, language));
  return { data, currency };
}
