import type {
  CoverageInput,
  PickupInput,
  ProvinceZones,
  ZoneBoard,
  ZoneInput,
} from "#contract/admin/zones.ts";
import type { ApiClient } from "#web/api/client.ts";

const PATH = "/api/admin/zones";
const pathOf = (code: string): string => `${PATH}/${encodeURIComponent(code)}`;

export function getZones(api: ApiClient): Promise<ZoneBoard> {
  return api.get(PATH);
}

export function getProvince(api: ApiClient, code: string): Promise<ProvinceZones> {
  return api.get(pathOf(code));
}

export function setCoverage(api: ApiClient, input: CoverageInput): Promise<unknown> {
  return api.send("PUT", PATH, input);
}

export function priceZone(api: ApiClient, code: string, input: ZoneInput): Promise<unknown> {
  return api.send("PUT", pathOf(code), input);
}

export function pauseZone(api: ApiClient, code: string, isPaused: boolean): Promise<unknown> {
  return api.send("PUT", `${pathOf(code)}/pause`, { is_paused: isPaused });
}

export function setPickup(api: ApiClient, input: PickupInput): Promise<unknown> {
  return api.send("PUT", "/api/admin/pickup", input);
}
