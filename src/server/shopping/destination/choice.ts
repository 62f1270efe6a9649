import { findMunicipality, findProvince } from "#domain/cuba/divisions.ts";
import { PROVINCES } from "#domain/cuba/provinces.ts";
import { fieldsOfPlace, PICKUP_PLACE, placeInCookie, placeValue } from "#domain/delivery/chosen-place.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import { oncePer } from "#server/platform/memo.ts";
import type { StoreTerms } from "#server/terms/store-terms/terms.ts";
import { tariffOf } from "#server/terms/zones/tariff.ts";

const MUNICIPALITY_COUNT = PROVINCES.flatMap(({ municipalities }) => municipalities).length;

/** Where delivery is the same everywhere and has no schedule, there is nothing to ask a shopper. */
const dependsOnPlace = oncePer(({ zones, schedules }: StoreTerms): boolean => {
  const prices = tariffOf(zones).flatMap((province) =>
    province.municipalities.map(({ price, manual_prices }) =>
      JSON.stringify([price ?? province.price, ...manual_prices, ...province.manual_prices]),
    ),
  );
  return schedules.size > 0 || new Set(prices).size > 1 || ![0, MUNICIPALITY_COUNT].includes(prices.length);
});

/** Under its official names. Empty if there is no such place. */
export function knownPlace(typed: string): string {
  if (typed === PICKUP_PLACE) return typed;
  const fields = fieldsOfPlace(typed);
  const province = findProvince(fields.province ?? "");
  return placeValue(province?.name, province && findMunicipality(province, fields.municipality ?? "")?.name);
}

/** Empty until the visitor says, and undefined in a store that does not ask. */
export function chosenPlace({ placeCookie, user }: Visitor, store: StoreTerms): string | undefined {
  if (!dependsOnPlace(store)) return undefined;
  const place = placeInCookie(placeCookie, user?.id);
  return place && knownPlace(place);
}
