import { expect, test } from "vitest";
import { deliveryPrice, type ProvinceTariff } from "./delivery-price.ts";

const CURRENCIES = {
  USD: { id: 1, main: true, exchange_rate: "1" },
  CUP: { id: 2, main: false, exchange_rate: "367.5" },
  EUR: { id: 3, main: false, exchange_rate: "0.925" },
};

const TARIFF: ProvinceTariff[] = [
  {
    province: "La Habana",
    price: 300,
    manual_prices: [
      { currency_id: 1, value: 1 },
      { currency_id: 2, value: 100_000 },
    ],
    municipalities: [
      { name: "Playa", price: null, manual_prices: [] },
      { name: "Cotorro", price: 500, manual_prices: [] },
      { name: "Regla", price: 400, manual_prices: [{ currency_id: 2, value: 150_000 }] },
      { name: "Cerro", price: 0, manual_prices: [{ currency_id: 2, value: 0 }] },
    ],
  },
  {
    province: "Matanzas",
    price: null,
    manual_prices: [],
    municipalities: [{ name: "Colón", price: null, manual_prices: [] }],
  },
];

test.each([
  ["Playa", "USD", 300, "the province's base price, never a manual one"],
  ["Cotorro", "USD", 500, "its own price"],
  ["Cerro", "USD", 0, "its own price, though it is zero"],
  ["Playa", "EUR", 278, "the province's price, converted"],
  ["Regla", "EUR", 370, "its own price, converted"],
  ["Playa", "CUP", 100_000, "the province's manual price"],
  ["Cotorro", "CUP", 100_000, "the province's manual price, before its own converted"],
  ["Regla", "CUP", 150_000, "its own manual price"],
  ["Cerro", "CUP", 0, "its own manual price, though it is zero"],
] as const)("%s in %s costs %i: %s", (municipality, code, amount, _why) => {
  expect(deliveryPrice(TARIFF, { province: "La Habana", municipality }, CURRENCIES[code])).toEqual({
    amount,
  });
});

test.each([
  ["destinationRequired", TARIFF, "La Habana", ""],
  ["destinationRequired", TARIFF, undefined, "Playa"],
  ["noTariff", [], "La Habana", "Playa"],
  ["provinceNotFound", TARIFF, "Granma", "Bayamo"],
  ["municipalityNotFound", TARIFF, "La Habana", "Colón"],
  ["municipalityNotFound", TARIFF, "Matanzas", "Colón"],
])("failure %#: %s", (failure, tariff, province, municipality) => {
  expect(deliveryPrice(tariff, { province, municipality }, CURRENCIES.USD)).toEqual({ failure });
});
