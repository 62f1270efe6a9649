import type { ShippingMethod, ShippingMethodValue } from "#contract/shipping.ts";
import { findMunicipality, findProvince } from "#domain/cuba/divisions.ts";
import { type Destination, deliveryPrice } from "#domain/money/delivery-price.ts";
import type { DeliveryMethod } from "#domain/orders/channels.ts";
import type { Language } from "#domain/text/language.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { presentCurrency } from "../currencies/present.ts";
import type { CurrencyRow } from "../currencies/tables.ts";
import type { SettingsRow } from "../settings/tables.ts";
import { DELIVERY_LABELS, deliveryMessages, pausedPlace, TARIFF_FAILURES } from "./messages.ts";
import { tariffOf, type Zones, zoneOf } from "./tariff.ts";

export interface DeliveryChoice extends Destination {
  shipping_method: ShippingMethodValue;
  address?: string;
}

/** Where an order goes, under the places' official names, and what that costs. */
export interface Delivery<Method extends DeliveryMethod = DeliveryMethod> extends Destination {
  method: Method;
  address?: string;
  amount: number;
}

export function shippingMethods({ pickupAddress }: SettingsRow, language: Language): ShippingMethod[] {
  return [
    {
      id: 1,
      value: "home_shipping",
      label: DELIVERY_LABELS.home_shipping[language],
      description: deliveryMessages.homeDescription[language],
      enabled: true,
    },
    {
      id: 2,
      value: "local_pickup",
      label: DELIVERY_LABELS.local_pickup[language],
      description: pickupAddress ?? deliveryMessages.pickupOff[language],
      enabled: pickupAddress !== null,
    },
  ];
}

/** Refuses a paused place. A name that is not known stays as typed, and the tariff then refuses it. */
function openDestination(typed: Destination, zones: Zones): Destination {
  const province = findProvince(typed.province ?? "");
  const municipality = province && findMunicipality(province, typed.municipality ?? "");
  for (const [field, division] of Object.entries({ province, municipality })) {
    if (division && zoneOf(zones, division.code).isPaused)
      throw fieldRefusal(field, pausedPlace(division.name));
  }
  return {
    province: province?.name ?? typed.province,
    municipality: municipality?.name ?? typed.municipality,
  };
}

export function planDelivery(
  choice: DeliveryChoice,
  { settings, zones }: { settings: SettingsRow; zones: Zones },
  terms: { currency: CurrencyRow; language: Language },
): Delivery<ShippingMethodValue> {
  if (choice.shipping_method === "local_pickup") {
    if (settings.pickupAddress === null) throw fieldRefusal("shipping_method", deliveryMessages.pickupOff);
    return { method: "local_pickup", address: settings.pickupAddress, amount: 0 };
  }
  const destination = openDestination(choice, zones);
  const price = deliveryPrice(tariffOf(zones), destination, presentCurrency(terms.currency, terms.language));
  if ("failure" in price) {
    const isProvinceAtFault =
      !destination.province || ["provinceNotFound", "noTariff"].includes(price.failure);
    throw fieldRefusal(isProvinceAtFault ? "province" : "municipality", TARIFF_FAILURES[price.failure]);
  }
  return { method: "home_shipping", ...destination, address: choice.address, amount: price.amount };
}
