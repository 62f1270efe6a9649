import type { Pickup, ProvinceZones, Zone, ZoneBoard } from "#contract/admin/zones.ts";
import { type Division, PROVINCES } from "#domain/cuba/provinces.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { versionOf } from "#server/platform/http/versions.ts";
import { readCurrencies, type StoreCurrencies } from "../currencies/read.ts";
import { loadSettings } from "../settings/row.ts";
import { zoneRefusals } from "./messages.ts";
import { loadZones, tariffOf, type Zones, zoneOf } from "./tariff.ts";

export interface PricedZones extends StoreCurrencies {
  zones: Zones;
}

async function readPricedZones(db: Db): Promise<PricedZones> {
  return { ...(await readCurrencies(db)), zones: await loadZones(db) };
}

export function presentZone({ code, name }: Division, { zones, all, main }: PricedZones): Zone {
  const { price, manualPrices, isPaused } = zoneOf(zones, code);
  const manual = all.flatMap((currency) =>
    manualPrices
      .filter(({ currency_id }) => currency_id === currency.id)
      .map(({ value }) => [currency.code, value]),
  );
  return {
    code,
    name,
    price,
    manual_prices: Object.fromEntries(manual),
    is_paused: isPaused,
    version: versionOf([main.code, price, manual]),
  };
}

export function presentPickup(address: string | null): Pickup {
  return { address, version: versionOf(address) };
}

export async function zoneBoard(db: Db): Promise<ZoneBoard> {
  const store = await readPricedZones(db);
  const tariff = tariffOf(store.zones);
  const data = PROVINCES.map((province) => {
    const served = tariff.find((entry) => entry.province === province.name);
    const prices = served?.municipalities.flatMap(({ price }) => price ?? served.price ?? []) ?? [];
    return {
      ...presentZone(province, store),
      municipality_count: province.municipalities.length,
      served_count: prices.length,
      price_range: served ? { min: Math.min(...prices), max: Math.max(...prices) } : null,
    };
  });
  const { pickupAddress } = await loadSettings(db);
  return { data, currency: store.main.code, pickup: presentPickup(pickupAddress), version: versionOf(data) };
}

export async function provinceZones(db: Db, code: string): Promise<ProvinceZones> {
  const province = PROVINCES.find((candidate) => candidate.code === code);
  if (!province) throw new Refusal(404, zoneRefusals.notFound);
  const store = await readPricedZones(db);
  const municipalities = province.municipalities.map((municipality) => presentZone(municipality, store));
  return {
    data: { ...presentZone(province, store), municipalities },
    currency: store.main.code,
    other_currencies: store.all
      .filter(({ isMain }) => !isMain)
      .map((currency) => ({
        short_name: currency.code,
        exchange_rate: currency.exchangeRate,
        price_step: currency.priceStep,
      })),
  };
}
