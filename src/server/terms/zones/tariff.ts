import { type Division, PROVINCES } from "#domain/cuba/provinces.ts";
import type { ProvinceTariff } from "#domain/money/delivery-price.ts";
import type { Db } from "#server/platform/database/database.ts";
import { prepared } from "#server/platform/database/prepared.ts";
import { shippingZones, type ZoneRow } from "./tables.ts";

/** By division code. */
export type Zones = Map<string, ZoneRow>;

const selectZones = prepared((db) => db.select().from(shippingZones));

export async function loadZones(db: Db): Promise<Zones> {
  return new Map((await selectZones(db)).map((zone) => [zone.divisionCode, zone]));
}

/** A division that has no row has no prices of its own. */
export function zoneOf(zones: Zones, code: string): ZoneRow {
  return zones.get(code) ?? { divisionCode: code, price: null, manualPrices: [], isPaused: false };
}

/** The places that the store delivers to, west to east, with their prices. */
export function tariffOf(zones: Zones): ProvinceTariff[] {
  const pricesOf = (code: string): Pick<ProvinceTariff, "price" | "manual_prices"> => {
    const { price, manualPrices } = zoneOf(zones, code);
    return { price, manual_prices: manualPrices };
  };
  const isOpen = ({ code }: Division): boolean => !zoneOf(zones, code).isPaused;

  return PROVINCES.filter(isOpen)
    .map((province) => {
      const prices = pricesOf(province.code);
      const municipalities = province.municipalities
        .filter(isOpen)
        .map(({ code, name }) => ({ name, ...pricesOf(code) }))
        .filter(({ price }) => (price ?? prices.price) !== null);
      return { province: province.name, ...prices, municipalities };
    })
    .filter(({ municipalities }) => municipalities.length > 0);
}
