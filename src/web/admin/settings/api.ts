import type { AdminSettings } from "#contract/admin/settings.ts";
import { type ApiClient, type Query, unlessGone, withQuery } from "#web/api/client.ts";
import { type AdminLoader, adminLoader } from "../ui/admin-loader.ts";

export const SETTINGS_PATH = "/admin/settings";

const API = "/api/admin/settings";

/** Loads the `data` at `path`, with the filters that the address names. */
export function loaderOf<Data>(path: string, filtersIn?: (query: string) => Query): AdminLoader<Data> {
  return adminLoader(
    async (api, { query }) => (await api.get<{ data: Data }>(path, filtersIn?.(`${query}`))).data,
  );
}

export const loadSettings: AdminLoader<AdminSettings> = loaderOf(API);

export function savePart(
  api: ApiClient,
  part: "store" | "social" | "look",
  fields: object,
): Promise<unknown> {
  return api.send("PUT", `${API}/${part}`, fields);
}

export function addBanner(api: ApiClient, banner: object): Promise<unknown> {
  return api.send("POST", `${API}/banners`, banner);
}

export function removeBanner(api: ApiClient, id: string, version: string): Promise<unknown> {
  return api
    .send("DELETE", withQuery(`${API}/banners/${encodeURIComponent(id)}`, { version }))
    .catch(unlessGone);
}

export function changeBanner(
  api: ApiClient,
  method: "PUT" | "PATCH",
  id: string,
  body?: object,
): Promise<unknown> {
  return api.send(method, `${API}/banners/${encodeURIComponent(id)}`, body);
}
