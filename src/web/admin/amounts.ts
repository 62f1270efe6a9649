import { formatMoney } from "#domain/money/money.ts";

/** Orders in several currencies share a screen, so every amount carries its code. */
export function showAmount(amount: number, currency: string): string {
  return formatMoney(amount, { short_name: currency, symbol: currency, position: "back" });
}

/** Where its currency is named once for many amounts. */
export function showFigure(amount: number): string {
  return showAmount(amount, "").trim();
}

/** A comma or a point groups thousands only when the other one marks the decimals: "1,250" could be either. */
const SHAPES = [
  /^(\d{1,12})(?:[.,](\d{1,2}))?$/,
  /^(\d{1,3}(?:\s\d{3}){1,3})(?:[.,](\d{1,2}))?$/,
  /^(\d{1,3}(?:,\d{3}){1,3})\.(\d{1,2})$/,
  /^(\d{1,3}(?:\.\d{3}){1,3}),(\d{1,2})$/,
];

/** From major units as typed to minor units. Null unless it is plainly an amount. */
export function readAmount(typed: string): number | null {
  const [, whole, cents = ""] = SHAPES.map((shape) => shape.exec(typed.trim())).find(Boolean) ?? [];
  return whole === undefined ? null : Number(whole.replace(/\D/g, "") + cents.padEnd(2, "0"));
}
