import type { Localized } from "../text/language.ts";

/** A count's difference in plain words. `show` writes an amount with its currency. */
export function differenceText(difference: number, show: (amount: number) => string): Localized {
  const amount = show(Math.abs(difference));
  if (difference < 0) return { es: `Faltan ${amount}`, en: `${amount} short` };
  return difference > 0
    ? { es: `Sobran ${amount}`, en: `${amount} over` }
    : { es: "Cuadra", en: "It balances" };
}
