import { type Fraction, fractionOf } from "./money.ts";

/** Exchange rates as people type and read them. A rate is decimal text, and all arithmetic on it is exact. */

export const RATE_SOURCES = ["eltoque", "central_bank"] as const;
export type RateSource = (typeof RATE_SOURCES)[number];

/** `refused` is a token that the source does not take; `missing`, a reply without the currency. */
export const RATE_FAILURES = ["unreachable", "refused", "missing"] as const;
export type RateFailure = (typeof RATE_FAILURES)[number];

/** `since` is an ISO instant. A jump holds the exchange rate that was not applied. */
export type RateProblem = { since: string } & (
  | { kind: RateFailure }
  | { kind: "jump"; exchangeRate: string }
);

/** 1 `unit` = `rate` `currency`. */
export interface Quote {
  unit: string;
  rate: string;
  currency: string;
}

/** The codes of the main currency and of another. */
export interface Pair {
  main: string;
  other: string;
}

export const PESOS = "CUP";

const QUOTED_DIGITS = 10;
const INVERSE_PLACES = 24;

function decimalText(units: bigint, places: number): string {
  const digits = String(units).padStart(places + 1, "0");
  const point = digits.length - places;
  return `${digits.slice(0, point)}.${digits.slice(point)}`.replace(/\.?0*$/, "");
}

export function ratio(dividend: string, divisor: string): Fraction {
  const [[a, b], [c, d]] = [fractionOf(dividend), fractionOf(divisor)];
  return [a * d, b * c];
}

/** Half up, to that many significant digits. A whole part is never rounded. */
function rounded([numerator, denominator]: Fraction, digits: number): string {
  let places = 0;
  const scaled = (): bigint => numerator * 10n ** BigInt(places);
  while (scaled() / denominator < 10n ** BigInt(digits - 1)) places++;
  return decimalText((2n * scaled() + denominator) / (2n * denominator), places);
}

/** Rounded up, so that an amount that falls on exactly half a cent still rounds up when converted. */
function inverse(rate: string): string {
  const [denominator, numerator] = fractionOf(rate);
  const scaled = numerator * 10n ** BigInt(INVERSE_PLACES);
  return decimalText((scaled + denominator - 1n) / denominator, INVERSE_PLACES);
}

/** Null unless the text is a number above zero. A comma or a point is the decimal mark: see `twoReadings`. */
export function readRate(typed: string): string | null {
  const [, whole, places = ""] = /^(\d{1,7})(?:[.,](\d{1,10}))?$/.exec(typed.trim()) ?? [];
  const units = BigInt((whole ?? "0") + places);
  return units === 0n ? null : decimalText(units, places.length);
}

/** "1,250" and "1.250" may be thousands or decimals. Gives each reading in a form that has no other. */
export function twoReadings(typed: string): { thousands: string; decimal: string } | null {
  const [, whole = "", mark = "", places] = /^([1-9]\d{0,2})([.,])(\d{3})$/.exec(typed.trim()) ?? [];
  if (!places) return null;
  return {
    thousands: whole + places,
    decimal: whole + mark + (places.endsWith("0") ? places.slice(0, 2) : `${places}0`),
  };
}

/** People say "1 USD = 400 CUP" even when their prices are in pesos. */
export function quoteDirection({ main, other }: Pair): Omit<Quote, "rate"> {
  return main === PESOS ? { unit: other, currency: main } : { unit: main, currency: other };
}

export function quoteOf(exchangeRate: string, pair: Pair): Quote {
  const direction = quoteDirection(pair);
  const rate = direction.unit === pair.main ? exchangeRate : rounded(ratio("1", exchangeRate), QUOTED_DIGITS);
  return { ...direction, rate };
}

export function exchangeRateOf({ unit, rate }: Omit<Quote, "currency">, main: string): string {
  return unit === main ? rate : inverse(rate);
}

export function showQuote({ unit, rate, currency }: Quote): string {
  return `1\u00a0${unit} = ${rate}\u00a0${currency}`;
}

/** "1 USD = 490 CUP", from the rate of another currency against an order's own. */
export function showRate(own: string, other: string, rate: string): string {
  return showQuote({ ...quoteDirection({ main: own, other }), rate });
}

/** The exchange rate when `amounts.other` is worth `amounts.main`, raised by a margin in basis points. */
export function crossRate(pair: Pair, amounts: Pair, { margin = 0, digits = QUOTED_DIGITS } = {}): string {
  const [other, main] = ratio(amounts.other, amounts.main);
  const [above, below] = [other * BigInt(10_000 + margin), main * 10_000n];
  // The figure that people read is the one rounded.
  const { unit } = quoteDirection(pair);
  const rate = rounded(unit === pair.main ? [above, below] : [below, above], digits);
  return exchangeRateOf({ unit, rate }, pair.main);
}

/** Whether a figure differs from another by more than that many basis points. */
export function differsPast(bound: number, from: string, to: string): boolean {
  const [next, last] = ratio(to, from);
  return (next > last ? next - last : last - next) * 10_000n > last * BigInt(bound);
}

/** As `differsPast`, for the figures that two exchange rates are quoted as. */
export function movesPast(bound: number, from: string, to: string, pair: Pair): boolean {
  return differsPast(bound, quoteOf(from, pair).rate, quoteOf(to, pair).rate);
}
