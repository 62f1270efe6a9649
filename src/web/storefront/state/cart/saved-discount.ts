import type { CartItem } from "#contract/cart.ts";
import type { BestDiscount } from "#contract/discounts.ts";
import type { CheckoutData } from "../checkout/load-checkout.ts";
import { priceLocally } from "../checkout/price-locally.ts";
import { isHeld } from "../held-code.ts";
import { readCopy } from "../saved-copies/copies.ts";

/** The discount that the checkout will show with no connection. Null when no rules are saved. */
export async function savedDiscount(items: CartItem[], code: string): Promise<BestDiscount | null> {
  const saved = (await readCopy<CheckoutData>("/checkout").catch(() => undefined))?.data;
  const currency = saved?.currencies.find(({ short_name }) => short_name === code);
  if (!saved || !currency) return null;
  const held = isHeld(saved.coupon) ? saved.coupon : undefined;
  const rules = saved.cartRules.concat(held?.rule ?? []);
  const terms = { rules, itemsRate: currency.exchange_rate, currency, now: new Date() };
  const { discount } = priceLocally(items, terms);
  const is_applied = Boolean(discount.discount?.code);
  return {
    ...discount,
    coupon: held && { code: held.code, is_applied, message: is_applied ? held.if_applied : held.if_not },
  };
}
