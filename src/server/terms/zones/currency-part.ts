import { eq, sql } from "drizzle-orm";
import { convertPrice } from "#domain/money/money.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { CurrencyPart } from "../currencies/parts.ts";
import type { CurrencyRow } from "../currencies/tables.ts";
import { shippingZones } from "./tables.ts";
import { loadZones, zoneOf } from "./tariff.ts";

async function dropManualPrices(tx: Db, { id }: CurrencyRow): Promise<void> {
  for (const zone of await tx.select().from(shippingZones).for("update")) {
    const manualPrices = zone.manualPrices.filter(({ currency_id }) => currency_id !== id);
    if (manualPrices.length === zone.manualPrices.length) continue;
    await tx
      .update(shippingZones)
      .set({ manualPrices })
      .where(eq(shippingZones.divisionCode, zone.divisionCode));
  }
}

/** Each price becomes what a shopper was already paying in the new main currency, manual prices included. */
async function convertTariff(tx: Db, currency: CurrencyRow): Promise<void> {
  const zones = await loadZones(tx);
  const manualPrice = (code: string): number | undefined =>
    zoneOf(zones, code).manualPrices.find(({ currency_id }) => currency_id === currency.id)?.value;

  for (const { divisionCode: code, price: own } of zones.values()) {
    const provinceCode = code.slice(0, 2);
    const base = own ?? zoneOf(zones, provinceCode).price;
    if (base === null || (own === null && manualPrice(code) === undefined)) continue;
    const price = manualPrice(code) ?? manualPrice(provinceCode) ?? convertPrice(base, currency);
    await tx.update(shippingZones).set({ price }).where(eq(shippingZones.divisionCode, code));
  }
  await dropManualPrices(tx, currency);
}

export const zonePrices: CurrencyPart = {
  priced: sql`select from ${shippingZones} where ${shippingZones.price} > 0`,
  convert: convertTariff,
  withdraw: dropManualPrices,
};
