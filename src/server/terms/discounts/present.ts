import type { BestDiscount, Discount } from "#contract/discounts.ts";
import { convert } from "#domain/money/money.ts";
import type { PricedCart } from "#domain/money/pricing.ts";
import type { Language } from "#domain/text/language.ts";
import { inLanguage } from "#domain/text/language.ts";
import type { DiscountRow } from "./tables.ts";

interface Reader {
  language: Language;
  exchangeRate: string;
}

export function presentDiscount(discount: DiscountRow, terms: Reader): Discount {
  return {
    id: discount.id,
    name: inLanguage(discount.name, terms.language),
    description: inLanguage(discount.description, terms.language),
    applies_to: discount.appliesTo,
    is_active: discount.isActive,
    minimum_order_amount: convert(discount.minimumOrder, terms.exchangeRate),
  };
}

export function presentBestDiscount({ best }: PricedCart<unknown, DiscountRow>, terms: Reader): BestDiscount {
  return { amount: best?.amount ?? 0, discount: best && presentDiscount(best.discount, terms) };
}
