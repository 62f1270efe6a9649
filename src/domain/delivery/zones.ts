import { DIVISIONS, findMunicipality, findProvince } from "../cuba/divisions.ts";
import { PROVINCES } from "../cuba/provinces.ts";
import type { DeliveryMethod } from "../orders/channels.ts";
import type { Localized } from "../text/language.ts";

/** A zone is a division's code, `pickup`, or one of two that hold others: `home` and `all`. */

export const PICKUP_ZONE = "pickup";

/** Holguín is a province and a municipality, and two provinces have a San Luis. */
function divisionName({ code, name }: { code: string; name: string }): Localized {
  const province = PROVINCES.find((each) => code.startsWith(each.code));
  const hasNamesake = DIVISIONS.some((other) => other.name === name && other.code !== code);
  if (!province || province.code === code || !hasNamesake) return { es: name, en: name };
  if (province.name === name) return { es: `Municipio ${name}`, en: `${name} municipality` };
  return { es: `${name}, ${province.name}`, en: `${name}, ${province.name}` };
}

const ZONE_NAMES = new Map<string, Localized>([
  ["all", { es: "Entregas y recogidas", en: "Deliveries and pickups" }],
  ["home", { es: "Todas las entregas", en: "Every delivery" }],
  [PICKUP_ZONE, { es: "Recogida en la tienda", en: "Local pickup" }],
  ...DIVISIONS.map((division): [string, Localized] => [division.code, divisionName(division)]),
]);

/** Each comes before those inside it. */
export const ZONE_CODES: string[] = ["all", PICKUP_ZONE, "home", ...DIVISIONS.map(({ code }) => code)];

export function isZone(code: string): boolean {
  return ZONE_NAMES.has(code);
}

export function zoneName(code: string): Localized {
  return ZONE_NAMES.get(code) ?? { es: code, en: code };
}

export function canHaveSchedule(code: string): boolean {
  return isZone(code) && code !== "all" && code !== "home";
}

/** The zone and those that hold it, narrowest first. */
export function zonesAround(code: string): string[] {
  if (code === "all") return [code];
  if (code === PICKUP_ZONE || code === "home") return [code, "all"];
  return [...new Set([code, code.slice(0, 2), "home", "all"])];
}

/** Where an order goes, as typed or as stored. */
export interface Place {
  method: DeliveryMethod;
  province?: string | null;
  municipality?: string | null;
}

/** The zones that a place lies in, narrowest first. A counter sale, or a place that does not exist, is in none. */
export function zonesOf({ method, province, municipality }: Place): string[] {
  if (method !== "home_shipping") return method === "local_pickup" ? zonesAround(PICKUP_ZONE) : [];
  const found = findProvince(province ?? "");
  const division = municipality ? found && findMunicipality(found, municipality) : found;
  return division ? zonesAround(division.code) : [];
}
