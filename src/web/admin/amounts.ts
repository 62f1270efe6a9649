import { formatMoney } from "#domain/money/money.ts";
import { byCurrency, type Sum } from "#domain/money/sums.ts";

/** Orders in several currencies share a screen, so every amount carries its code. */
export function showAmount(amount: number, currency: string): string {
  return formatMoney(amount, { short_name: currency, symbol: currency, position: "back" });
}

export function showAmounts(amounts: Sum[]): string {
  return byCurrency(amounts)
    .map(({ amount, currency }) => showAmount(amount, currency))
    .join(" + ");
}

/** Where its currency is named once for many amounts. */
export function showFigure(amount: number): string {
  return showAmount(amount, "").trim();
}
