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
  const rules = saved.cartRules.concat((isHeld(saved.coupon) && saved.coupon?.rule) || []);
  const terms = { rules, itemsRate: currency.exchange_rate, currency, now: new Date() };
  return priceLocally(items, terms).discount;
}
