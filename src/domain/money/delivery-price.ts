import { type CurrencyRate, conversionOf, convertPrice } from "./money.ts";

/** A price that the merchant set by hand for one currency, in its minor units. */
export interface ManualPrice {
  currency_id: number;
  value: number;
}

interface ZonePrice {
  /** In minor units of the main currency. */
  price: number | null;
  manual_prices: ManualPrice[];
}

export interface MunicipalityTariff extends ZonePrice {
  name: string;
}

export interface ProvinceTariff extends ZonePrice {
  province: string;
  municipalities: MunicipalityTariff[];
}

export interface Destination {
  province?: string;
  municipality?: string;
}

export type TariffFailure = "destinationRequired" | "noTariff" | "provinceNotFound" | "municipalityNotFound";

export type DeliveryPrice = { amount: number } | { failure: TariffFailure };

/** The price of a home delivery. The destination's names are the official ones. */
export function deliveryPrice(
  tariff: ProvinceTariff[],
  destination: Destination,
  currency: CurrencyRate,
): DeliveryPrice {
  if (!destination.province || !destination.municipality) return { failure: "destinationRequired" };
  if (tariff.length === 0) return { failure: "noTariff" };
  const province = tariff.find((entry) => entry.province === destination.province);
  if (!province) return { failure: "provinceNotFound" };
  const municipality = province.municipalities.find((entry) => entry.name === destination.municipality);
  const base = municipality?.price ?? province.price;
  if (!municipality || base === null) return { failure: "municipalityNotFound" };
  if (currency.main) return { amount: base };

  const manual = [...municipality.manual_prices, ...province.manual_prices].find(
    (price) => price.currency_id === currency.id,
  );
  return { amount: manual?.value ?? convertPrice(base, conversionOf(currency)) };
}
