import { ONE, type Quantity } from "../catalog/quantity.ts";

/** Money is an integer of minor units (cents). Rates are decimal text. No float ever holds either. */

export interface CurrencyFormat {
  short_name: string;
  symbol: string;
  position: "front" | "back";
}

export interface CurrencyRate {
  id: number;
  main: boolean;
  /** Units of this currency per one unit of the main currency. */
  exchange_rate: string;
  /** Missing in what a browser saved before currencies had one. */
  price_step?: number;
}

/** All that turns a price in the main currency into one currency's. A currency's row is one. */
export interface Conversion {
  exchangeRate: string;
  /** In minor units. */
  priceStep: number;
  isMain: boolean;
}

export function conversionOf({ main, exchange_rate, price_step = 1 }: Omit<CurrencyRate, "id">): Conversion {
  return { exchangeRate: exchange_rate, priceStep: price_step, isMain: main };
}

/** To the nearest multiple of `step`, half up: the only place where money is rounded. */
export function roundToStep([numerator, denominator]: Fraction, step: number): number {
  const size = denominator * BigInt(step);
  return Number((2n * numerator + size) / (2n * size)) * step;
}

function scale(amount: number, numerator: bigint, denominator: bigint): number {
  return roundToStep([BigInt(amount) * numerator, denominator], 1);
}

export type Fraction = [numerator: bigint, denominator: bigint];

/** "367.5" is 3675 over 10. */
export function fractionOf(decimal: string): Fraction {
  const [whole = "", places = ""] = decimal.split(".");
  return [BigInt(whole + places), BigInt(`1${"0".repeat(places.length)}`)];
}

/** From the main currency into another, to the cent: for a cost or a threshold. A price takes `convertPrice`. */
export function convert(amount: number, exchangeRate: string): number {
  return scale(amount, ...fractionOf(exchangeRate));
}

/** The step of a price that was typed in the main currency, where it stays as it is. */
export function stepOfTyped({ isMain, priceStep }: Conversion): number {
  return isMain ? 1 : priceStep;
}

/** To the nearest step, in one rounding. What costs something is never rounded down to nothing. */
export function convertPrice(price: number, into: Conversion): number {
  const [above, below] = fractionOf(into.exchangeRate);
  const step = stepOfTyped(into);
  return price === 0 ? 0 : Math.max(step, roundToStep([BigInt(price) * above, below], step));
}

/** An amount that `convert` turns into `amount`. At a rate of 1 or more, there is no other. */
export function convertBack(amount: number, exchangeRate: string): number {
  const [numerator, denominator] = fractionOf(exchangeRate);
  return scale(amount, denominator, numerator);
}

/** A basis point is a hundredth of one percent. */
export function shareOf(amount: number, basisPoints: number): number {
  return scale(amount, BigInt(basisPoints), 10_000n);
}

/** The only place where a price is multiplied by a quantity. The line is rounded, once. */
export function lineTotal(unitPrice: number, quantity: Quantity): number {
  return scale(unitPrice, BigInt(quantity), BigInt(ONE));
}

/** What falls to `part` when `amount` is spread over `whole`. */
export function proportionOf(amount: number, part: number, whole: number): number {
  return whole === 0 ? 0 : scale(amount, BigInt(part), BigInt(whole));
}

/** The whole percentage that a label shows for a reduced price. */
export function percentOff(price: number, reducedPrice: number): number {
  return price === 0 ? 0 : scale(price - reducedPrice, 100n, BigInt(price));
}

/** 124056 is "1240.56". */
export function toDecimal(amount: number): string {
  const digits = String(Math.abs(amount)).padStart(3, "0");
  return `${amount < 0 ? "-" : ""}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** Cuba writes 1,240.56, as English does. Intl is no help: MLC has no ISO code. */
export function formatMoney(amount: number, currency: CurrencyFormat): string {
  const figure = toDecimal(amount).replace(/\B(?=(\d{3})+\.)/g, ",");
  return currency.position === "back" ? `${figure}\u00a0${currency.symbol}` : `${currency.symbol}${figure}`;
}

/** The code to print after an amount, or nothing when the symbol already is the code. */
function currencySuffix(currency: CurrencyFormat): string {
  return currency.symbol.includes(currency.short_name) ? "" : `\u00a0${currency.short_name}`;
}

/** A bare `$` could be pesos or dollars, so a total names its currency. */
export function formatTotal(amount: number, currency: CurrencyFormat): string {
  return formatMoney(amount, currency) + currencySuffix(currency);
}

/** "1240.56 CUP", for a log or a message, where the store may lack the currency. */
export function showMoney({ amount, currency }: { amount: number; currency: string }): string {
  return `${toDecimal(amount)} ${currency}`;
}
