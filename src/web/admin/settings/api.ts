import type { LoaderFunctionArgs } from "react-router";
import type { AdminSettings } from "#contract/admin/settings.ts";
import { unlessGone } from "#web/api/already-gone.ts";
import { type ApiClient, apiContext, type Query, withQuery } from "#web/api/client.ts";
import { inOffice } from "../layout/in-office.ts";

export const SETTINGS_PATH = "/admin/settings";

const API = "/api/admin/settings";

export async function loadFrom<Data>(
  { request, context }: LoaderFunctionArgs,
  path: string,
  query?: Query,
): Promise<Data> {
  return (await inOffice(context.get(apiContext).get<{ data: Data }>(path, query), request)).data;
}

export function loadSettings(args: LoaderFunctionArgs): Promise<AdminSettings> {
  return loadFrom(args, API);
}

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
