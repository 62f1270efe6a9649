import type { AdminSettings } from "#contract/admin/settings.ts";
import type { ApiClient, Query } from "#web/api/client.ts";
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
  part: "store" | "social" | "look" | "staff" | "claims",
  fields: object,
): Promise<unknown> {
  return api.send("PUT", `${API}/${part}`, fields);
}
