import type { Pickup, Zone, ZoneBoard } from "#contract/admin/zones.ts";
import { toDecimal } from "#domain/money/money.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { type AdminAction, adminAction, orMerge, saying } from "../ui/admin-action.ts";
import { checkValue } from "../ui/field-reader.ts";
import { pauseZone, priceZone, setCoverage, setPickup } from "./api.ts";
import { zoneTexts } from "./texts.ts";

export const ZONES = "/admin/zones";

export function isFreeEverywhere({ data }: ZoneBoard): boolean {
  return data.every(({ price_range }) => price_range?.max === 0);
}

/** A new store starts with none ticked: choosing two provinces should not take fourteen taps. */
export function coverageValues(board: ZoneBoard): FormValues {
  const isNew = isFreeEverywhere(board);
  return Object.fromEntries(
    board.data.map(({ code, served_count }) => [`provinces.${code}`, checkValue(served_count > 0 && !isNew)]),
  );
}

export function pickupValues({ address }: Pickup): FormValues {
  return { address: address ?? "" };
}

export function zoneValues({ price, manual_prices }: Zone): FormValues {
  const manual = Object.entries(manual_prices).map(([code, amount]) => [
    `manual_prices.${code}`,
    toDecimal(amount),
  ]);
  return { price: price === null ? "" : toDecimal(price), ...Object.fromEntries(manual) };
}

export const listAction: AdminAction = adminAction({
  async coverage({ api, fields, values }) {
    const provinces = fields.filledUnder("provinces");
    if (provinces.length === 0) fields.refuse("provinces", zoneTexts[fields.language].noneChosen);
    const input = {
      provinces,
      price: fields.optionalAmount("price") ?? undefined,
      version: fields.text("version"),
    };
    await orMerge(setCoverage(api, fields.checked(input)), values, coverageValues);
    return saying("saved", ZONES);
  },
  async pickup({ api, fields, values }) {
    const address = fields.isChecked("off") ? null : fields.text("address");
    await orMerge(setPickup(api, { address, version: fields.text("version") }), values, pickupValues);
    return saying("saved", ZONES);
  },
});

export const provinceAction: AdminAction = adminAction({
  async prices({ api, fields, values, params: { code = "" } }) {
    const manual = fields
      .filledUnder("manual_prices")
      .map((currency) => [currency, fields.amount(`manual_prices.${currency}`, currency)]);
    const input = fields.checked({
      price: fields.optionalAmount("price") ?? undefined,
      manual_prices: Object.fromEntries(manual),
      version: fields.text("version"),
    });
    await orMerge(priceZone(api, fields.text("record_id"), input), values, zoneValues);
    return saying("saved", `${ZONES}/${encodeURIComponent(code)}`);
  },
  async pause({ api, fields, params: { code = "" } }) {
    await pauseZone(api, fields.text("record_id"), fields.isChecked("is_paused"));
    return saying("saved", `${ZONES}/${encodeURIComponent(code)}`);
  },
});
