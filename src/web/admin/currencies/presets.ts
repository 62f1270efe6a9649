import type { NewCurrency } from "#contract/admin/currencies.ts";

export const PRESETS: NewCurrency[] = [
  { short_name: "CUP", name: { es: "Peso cubano", en: "Cuban peso" }, symbol: "CUP", position: "back" },
  {
    short_name: "USD",
    name: { es: "Dólar estadounidense", en: "US dollar" },
    symbol: "$",
    position: "front",
  },
  { short_name: "EUR", name: { es: "Euro", en: "Euro" }, symbol: "€", position: "front" },
  {
    short_name: "MLC",
    name: { es: "Moneda libremente convertible", en: "Freely convertible currency" },
    symbol: "MLC",
    position: "back",
  },
];

/** In minor units. Smaller change is hard to find. */
export const PROPOSED_PESO_STEP = 5_00;
