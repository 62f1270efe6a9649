import { PROVINCES } from "#domain/provinces.ts";
import type { ProvinceTariff } from "#domain/shipping-price.ts";
import type { Db } from "../platform/database/database.ts";
import { shippingZones } from "./tables.ts";

/** The places that the store delivers to, west to east, with their prices. */
export async function loadTariff(db: Db): Promise<ProvinceTariff[]> {
  const zones = new Map((await db.select().from(shippingZones)).map((zone) => [zone.divisionCode, zone]));
  const pricesOf = (code: string): Pick<ProvinceTariff, "price" | "manual_prices"> => ({
    price: zones.get(code)?.price ?? null,
    manual_prices: zones.get(code)?.manualPrices ?? [],
  });

  return PROVINCES.map((province) => {
    const prices = pricesOf(province.code);
    const municipalities = province.municipalities
      .map(({ code, name }) => ({ name, ...pricesOf(code) }))
      .filter(({ price }) => (price ?? prices.price) !== null);
    return { province: province.name, ...prices, municipalities };
  }).filter(({ municipalities }) => municipalities.length > 0);
}
