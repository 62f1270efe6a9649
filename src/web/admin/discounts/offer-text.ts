import type { DiscountSummary } from "#contract/admin/discounts.ts";
import { toPercent } from "#domain/money/percent.ts";
import type { Language } from "#domain/text/language.ts";
import { showAmount } from "../amounts.ts";
import { discountTexts } from "./texts.ts";

/** What a discount gives, and on what conditions. */
export function offerText(
  discount: DiscountSummary,
  currency: string,
  language: Language,
): { gives: string; conditions: string } {
  const o = discountTexts[language];
  const { value, minimum_order, starts_on, ends_on } = discount;
  const showDay = (day: string): string => (language === "es" ? day.split("-").reverse().join("/") : day);
  const size = discount.kind === "percent" ? `${toPercent(value)}%` : showAmount(value, currency);
  const off = `${size} ${o.on[discount.applies_to](discount.target_count)}`;
  const conditions = [
    minimum_order > 0 && o.from(showAmount(minimum_order, currency)),
    starts_on && o.since(showDay(starts_on)),
    ends_on && o.until(showDay(ends_on)),
  ];
  return {
    gives: value === 0 ? o.freeDelivery : discount.free_delivery ? o.andFreeDelivery(off) : off,
    conditions: conditions.filter(Boolean).join(" · "),
  };
}
