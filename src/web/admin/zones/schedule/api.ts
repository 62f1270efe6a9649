import type { ScheduleInput, ScheduleList, ScheduleReply } from "#contract/admin/schedules.ts";
import type { ApiClient } from "#web/api/client.ts";

export function schedulePath(code: string): string {
  return `/admin/zones/${encodeURIComponent(code)}/schedule`;
}

const pathOf = (code: string): string => `/api${schedulePath(code)}`;

export function getSchedules(api: ApiClient): Promise<ScheduleList> {
  return api.get("/api/admin/schedules");
}

export function getSchedule(api: ApiClient, code: string): Promise<ScheduleReply> {
  return api.get(pathOf(code));
}

/** The API reads the counts as they were typed. */
type TypedSchedule = Omit<ScheduleInput, "lead_days" | "capacity"> & Record<"lead_days" | "capacity", string>;

export function setSchedule(api: ApiClient, code: string, input: TypedSchedule): Promise<unknown> {
  return api.send("PUT", pathOf(code), input);
}

export function removeSchedule(api: ApiClient, code: string): Promise<unknown> {
  return api.send("DELETE", pathOf(code));
}
