import type { BestDiscount } from "#contract/discounts.ts";
import { type Items, missingForCode, withCode } from "#domain/money/code-pricing.ts";
import { convertPrice, formatTotal } from "#domain/money/money.ts";
import { type PriceableProduct, type PricedCart, priceCart } from "#domain/money/pricing.ts";
import { inLanguage, type Localized } from "#domain/text/language.ts";
import type { Coupon } from "#server/orders/codes/coupons.ts";
import { currencyFormat } from "#server/terms/currencies/present.ts";
import { couponMessages } from "#server/terms/discounts/coupon-messages.ts";
import { presentBestDiscount } from "#server/terms/discounts/present.ts";
import type { DiscountRow } from "#server/terms/discounts/tables.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import type { OfferedCode } from "./held-code.ts";
import { codeMessages } from "./messages.ts";

export function shortfall(items: Items, terms: VisitorTerms, coupon: Coupon): Localized | undefined {
  const missing = missingForCode(items, terms, coupon);
  if (missing === 0) return undefined;
  return couponMessages.short(coupon.code, formatTotal(missing, currencyFormat(terms.currency)));
}

/** What the shopper is told if their code applies to these goods, and if it does not. */
export function verdictsOn(
  items: Items,
  terms: VisitorTerms,
  { coupon, fault }: OfferedCode,
): { if_applied: string; if_not: string } {
  const { language } = terms;
  const { code, freeDelivery } = coupon;
  const automatic = priceCart(items, terms).best?.discount;
  const rival = automatic && inLanguage(automatic.name, language);
  const { best } = priceCart(items, withCode(terms, coupon));
  const leftOver = coupon.isVoucher ? convertPrice(coupon.value, terms) - (best?.amount ?? 0) : 0;
  const won = [
    codeMessages.applied(code),
    ...(freeDelivery ? [codeMessages.freeDelivery] : []),
    ...(leftOver > 0 ? [codeMessages.leavesOver(formatTotal(leftOver, currencyFormat(terms.currency)))] : []),
    ...(rival ? [codeMessages.replaces(rival)] : []),
  ];
  const lost =
    freeDelivery && best
      ? codeMessages.awaitsDelivery(code)
      : rival
        ? codeMessages.loses(code, rival)
        : codeMessages.savesNothing(code);
  return {
    if_applied: won.map((text) => text[language]).join(" "),
    if_not: (fault ?? shortfall(items, terms, coupon) ?? lost)[language],
  };
}

/** The discount that applies, and what became of the shopper's code. */
export function presentWithCode(
  priced: PricedCart<PriceableProduct, DiscountRow>,
  terms: VisitorTerms,
  offered: OfferedCode | undefined,
): BestDiscount {
  const best = presentBestDiscount(priced, terms);
  if (!offered) return best;
  const is_applied = priced.best?.discount.id === offered.coupon.id;
  const message = verdictsOn(priced.lines, terms, offered)[is_applied ? "if_applied" : "if_not"];
  return { ...best, coupon: { code: offered.coupon.code, is_applied, message } };
}
