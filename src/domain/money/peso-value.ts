import type { DayRates } from "./day-rates.ts";
import type { Fraction } from "./money.ts";
import { PESOS, quoteDirection, ratio } from "./rates.ts";

/** The pesos that one unit of a currency was worth at those rates. Null unless they have both. */
export function pesoRate(rates: DayRates, currency: string): Fraction | null {
  if (currency === PESOS) return [1n, 1n];
  const [pesos, own] = [rates[PESOS], rates[currency]];
  return pesos && own ? ratio(pesos, own) : null;
}

/**
 * For money that paid an order in the currency `own`. Where the day's rates lack the money's currency, the rate
 * that it was taken at leads to the order's.
 */
export function pesoRateOfMoney(
  rates: DayRates,
  { currency, rate }: { currency: string; rate: string | null },
  own: string,
): Fraction | null {
  const [direct, ofOrder] = [pesoRate(rates, currency), pesoRate(rates, own)];
  if (direct || !rate || !ofOrder) return direct;
  const isOwnUnit = quoteDirection({ main: own, other: currency }).unit === own;
  const [above, below] = isOwnUnit ? ratio("1", rate) : ratio(rate, "1");
  return [above * ofOrder[0], below * ofOrder[1]];
}
