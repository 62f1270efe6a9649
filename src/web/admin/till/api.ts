import type { CloseInput, FloatInput, Till, TillClose, TillEntryInput } from "#contract/admin/till.ts";
import type { Page } from "#contract/envelopes.ts";
import { type ApiClient, withQuery } from "#web/api/client.ts";

const PATH = "/api/admin/till";

/** The day is in the query, so that a form's draft has one address. With none, it is today. */
export function tillPath(day?: string): string {
  return withQuery("/admin/till", { day });
}

export function getTill(api: ApiClient, day: string | undefined): Promise<{ data: Till }> {
  return api.get(PATH, { day });
}

export function getCloses(api: ApiClient, page: string | undefined): Promise<{ data: Page<TillClose> }> {
  return api.get(`${PATH}/closes`, { page });
}

export function setFloat(api: ApiClient, float: FloatInput): Promise<unknown> {
  return api.send("PUT", `${PATH}/float`, float);
}

export function addEntry(api: ApiClient, entry: TillEntryInput): Promise<unknown> {
  return api.send("POST", `${PATH}/entries`, entry);
}

export function voidEntry(api: ApiClient, id: string): Promise<unknown> {
  return api.send("DELETE", `${PATH}/entries/${encodeURIComponent(id)}`);
}

export function closeTill(api: ApiClient, close: CloseInput): Promise<{ data: Till }> {
  return api.send("POST", `${PATH}/closes`, close);
}
