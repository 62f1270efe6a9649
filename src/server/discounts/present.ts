import type { BestDiscount, Discount } from "#contract/discounts.ts";
import { inLanguage } from "#domain/language.ts";
import { convert } from "#domain/money.ts";
import type { PricedCart } from "#domain/pricing.ts";
import type { VisitorTerms } from "../settings/terms.ts";
import type { DiscountRow } from "./tables.ts";

export function presentDiscount(discount: DiscountRow, terms: VisitorTerms): Discount {
  return {
    id: discount.id,
    name: inLanguage(discount.name, terms.language),
    description: inLanguage(discount.description, terms.language),
    applies_to: discount.appliesTo,
    is_active: discount.isActive,
    minimum_order_amount: convert(discount.minimumOrder, terms.exchangeRate),
  };
}

export function presentBestDiscount(
  { best }: PricedCart<unknown, DiscountRow>,
  terms: VisitorTerms,
): BestDiscount {
  return { amount: best?.amount ?? 0, discount: best && presentDiscount(best.discount, terms) };
}
