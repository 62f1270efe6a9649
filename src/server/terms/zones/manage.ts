import { sql } from "drizzle-orm";
import type { CoverageInput, Pickup, PickupInput, Zone, ZoneInput } from "#contract/admin/zones.ts";
import { DIVISIONS } from "#domain/cuba/divisions.ts";
import { type Division, PROVINCES, type Province } from "#domain/cuba/provinces.ts";
import { toDecimal } from "#domain/money/money.ts";
import type { Localized } from "#domain/text/language.ts";
import { type Author, changedFields, type Described, logChange } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { requireVersion } from "#server/platform/http/versions.ts";
import { readCurrencies } from "../currencies/read.ts";
import { lockSettings, updateSettings } from "../settings/row.ts";
import { type PricedZones, presentPickup, presentZone, zoneBoard } from "./board.ts";
import { zoneLog, zoneRefusals } from "./messages.ts";
import { shippingZones, type ZoneRow } from "./tables.ts";
import { loadZones, type Zones, zoneOf } from "./tariff.ts";

function divisionWithCode(code: string): Division {
  const division = DIVISIONS.find((candidate) => candidate.code === code);
  if (!division) throw new Refusal(404, zoneRefusals.notFound);
  return division;
}

/** The whole table, since a zone may have no row to lock yet. */
async function lockZones(tx: Db): Promise<PricedZones> {
  const currencies = await readCurrencies(tx);
  await tx.execute(sql`lock table ${shippingZones} in exclusive mode`);
  return { ...currencies, zones: await loadZones(tx) };
}

function describe(division: Division, store: PricedZones): Described[number] {
  const { name, price, manual_prices, is_paused } = presentZone(division, store);
  const amounts = Object.entries({ ...(price !== null && { [store.main.code]: price }), ...manual_prices });
  const prices = amounts.map(([code, amount]) => `${toDecimal(amount)} ${code}`);
  const { es, en } = zoneLog.paused;
  const paused = { es: [...prices, es].join(", "), en: [...prices, en].join(", ") };
  return [{ es: name, en: name }, is_paused ? paused : prices.join(", ") || null];
}

async function saveZones(
  tx: Db,
  author: Author,
  before: PricedZones,
  rows: ZoneRow[],
  summary: Localized,
): Promise<PricedZones> {
  const after = { ...before, zones: new Map(before.zones) };
  for (const row of rows) {
    await tx
      .insert(shippingZones)
      .values(row)
      .onConflictDoUpdate({ target: shippingZones.divisionCode, set: row });
    after.zones.set(row.divisionCode, row);
  }
  const described = (store: PricedZones): Described =>
    rows.map((row) => describe(divisionWithCode(row.divisionCode), store));
  const fields = changedFields(described(before), described(after));
  if (fields.length > 0) await logChange(tx, author, { area: "delivery", summary, fields });
  return after;
}

export async function priceZone(tx: Db, author: Author, code: string, input: ZoneInput): Promise<Zone> {
  const division = divisionWithCode(code);
  const store = await lockZones(tx);
  requireVersion(input.version, presentZone(division, store));
  const manualPrices = Object.entries(input.manual_prices).map(([currencyCode, value]) => {
    const currency = store.all.find((row) => row.code === currencyCode && !row.isMain);
    if (!currency)
      throw fieldRefusal(`manual_prices.${currencyCode}`, zoneRefusals.otherCurrency(currencyCode));
    return { currency_id: currency.id, value };
  });
  const { price = null } = input;
  const inherited = code.length > 2 ? zoneOf(store.zones, code.slice(0, 2)).price : null;
  if (manualPrices.length > 0 && (price ?? inherited) === null)
    throw fieldRefusal("price", zoneRefusals.manualNeedsPrice);
  const row = { ...zoneOf(store.zones, code), price, manualPrices };
  return presentZone(division, await saveZones(tx, author, store, [row], zoneLog.changed(division.name)));
}

export async function pauseZone(tx: Db, author: Author, code: string, isPaused: boolean): Promise<Zone> {
  const division = divisionWithCode(code);
  const store = await lockZones(tx);
  const row = { ...zoneOf(store.zones, code), isPaused };
  return presentZone(division, await saveZones(tx, author, store, [row], zoneLog.changed(division.name)));
}

function hasMunicipalPrices({ municipalities }: Province, zones: Zones): boolean {
  return municipalities.some(({ code }) => zoneOf(zones, code).price !== null);
}

function opened(province: Province, zones: Zones, price: number | undefined): ZoneRow {
  const zone = { ...zoneOf(zones, province.code), isPaused: false };
  // Manual prices that went with the old price would hide the new one.
  if (price !== undefined && price !== zone.price) return { ...zone, price, manualPrices: [] };
  if (zone.price !== null || hasMunicipalPrices(province, zones)) return zone;
  throw fieldRefusal("price", zoneRefusals.priceNeeded(province.name));
}

/** Prices are kept for the day the province reopens. A new store's free delivery is not worth keeping. */
function closed(province: Province, zones: Zones): ZoneRow {
  const zone = zoneOf(zones, province.code);
  const hasPrices =
    Boolean(zone.price) || zone.manualPrices.length > 0 || hasMunicipalPrices(province, zones);
  return hasPrices || zone.isPaused ? { ...zone, isPaused: true } : { ...zone, price: null };
}

export async function setCoverage(tx: Db, author: Author, input: CoverageInput): Promise<void> {
  const store = await lockZones(tx);
  requireVersion(input.version, await zoneBoard(tx));
  const rows = PROVINCES.map((province) =>
    input.provinces.includes(province.code)
      ? opened(province, store.zones, input.price)
      : closed(province, store.zones),
  );
  await saveZones(tx, author, store, rows, zoneLog.coverage);
}

export async function setPickup(tx: Db, author: Author, { address, version }: PickupInput): Promise<Pickup> {
  const { pickupAddress } = await lockSettings(tx);
  requireVersion(version, presentPickup(pickupAddress));
  if (address !== pickupAddress) {
    await updateSettings(tx, { pickupAddress: address });
    const fields = [{ field: zoneLog.pickupAddress, from: pickupAddress, to: address }];
    await logChange(tx, author, { area: "delivery", summary: zoneLog.pickup, fields });
  }
  return presentPickup(address);
}
