import type { BestDiscount } from "#contract/discounts.ts";
import { type CurrencyFormat, formatMoney } from "#domain/money/money.ts";

/** What `Totals` shows for the best discount, if it takes anything off. */
export function discountLine(
  best: BestDiscount | null,
  currency: CurrencyFormat,
): { amount: string; description: string } | null {
  if (!best?.discount || best.amount === 0) return null;
  return { amount: formatMoney(best.amount, currency), description: best.discount.description };
}
