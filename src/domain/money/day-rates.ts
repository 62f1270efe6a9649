import { crossRate, quoteOf } from "./rates.ts";

/** Each currency's exchange rate at one moment, by its code. Their ratios outlast a change of main currency. */
export type DayRates = Record<string, string>;

export function dayRatesOf(currencies: { code: string; exchangeRate: string }[]): DayRates {
  return Object.fromEntries(currencies.map(({ code, exchangeRate }) => [code, exchangeRate]));
}

/** Few enough for `readRate` to take the figure back. */
const SHOWN_DIGITS = 7;

/** The rate between two currencies as people say it, if both are known: see `quoteDirection`. */
export function rateBetween(rates: DayRates, main: string, other: string): string | undefined {
  const [ofMain, ofOther] = [rates[main], rates[other]];
  if (!ofMain || !ofOther) return undefined;
  const pair = { main, other };
  return quoteOf(crossRate(pair, { main: ofMain, other: ofOther }, { digits: SHOWN_DIGITS }), pair).rate;
}
