import type { StaffQuoteInput } from "#contract/admin/staff-orders.ts";
import { findMunicipality, findProvince } from "#domain/cuba/divisions.ts";
import { deliveryPrice } from "#domain/money/delivery-price.ts";
import type { Localized } from "#domain/text/language.ts";
import type { SaleLine } from "#server/catalog/inventory/availability.ts";
import type { Refusal } from "#server/platform/http/refusal.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { presentCurrency } from "#server/terms/currencies/present.ts";
import { standingAt } from "#server/terms/schedules/standing.ts";
import type { StoreTerms, VisitorTerms } from "#server/terms/store-terms/terms.ts";
import type { Delivery } from "#server/terms/zones/delivery.ts";
import { TARIFF_FAILURES } from "#server/terms/zones/messages.ts";
import { tariffOf } from "#server/terms/zones/tariff.ts";
import { staffOrderMessages } from "./messages.ts";

/** Staff know where they deliver, so nothing is refused for a paused place, a pickup that is off or a minimum order. */

export interface StaffDelivery {
  delivery: Delivery;
  /** The zone's price for these goods at the store's prices, if it has one. */
  listed?: number;
  /** Why it cannot be ordered yet. */
  refusal?: Refusal;
}

export function planStaffDelivery(
  input: StaffQuoteInput & { address?: string },
  { settings, zones, schedules }: StoreTerms,
  terms: VisitorTerms,
  lines: SaleLine[],
): StaffDelivery {
  const method = input.shipping_method;
  if (method !== "home_shipping") {
    const address =
      method === "counter" ? undefined : (settings.pickupAddress ?? settings.address ?? undefined);
    return { delivery: { method, address, amount: 0 }, listed: 0 };
  }
  const unpriced = (field: string, text: Localized): StaffDelivery => ({
    delivery: { method, amount: 0 },
    refusal: fieldRefusal(field, text),
  });
  const province = findProvince(input.province ?? "");
  if (!province) return unpriced("province", TARIFF_FAILURES.provinceNotFound);
  const municipality = findMunicipality(province, input.municipality ?? "");
  if (!municipality) return unpriced("municipality", TARIFF_FAILURES.municipalityNotFound);
  const place = { province: province.name, municipality: municipality.name };
  const price = deliveryPrice(tariffOf(zones), place, presentCurrency(terms.currency, terms.language));
  const listed =
    "amount" in price
      ? standingAt({ method, ...place, ...price }, schedules, lines, terms).shipping
      : undefined;
  const amount = input.shipping ?? listed;
  if (amount === undefined) return unpriced("shipping", staffOrderMessages.noTariff(municipality.name));
  return { delivery: { method, ...place, address: input.address, amount }, listed };
}
