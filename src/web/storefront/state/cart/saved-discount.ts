import type { CartItem } from "#contract/cart.ts";
import type { BestDiscount } from "#contract/discounts.ts";
import type { CheckoutData } from "../checkout/load-checkout.ts";
import { priceLocally } from "../checkout/price-locally.ts";
import { readCopy } from "../saved-copies/copies.ts";

/** The discount that the checkout will show with no connection. Null when no rules are saved. */
export async function savedDiscount(items: CartItem[], currency: string): Promise<BestDiscount | null> {
  const saved = (await readCopy<CheckoutData>("/checkout").catch(() => undefined))?.data;
  const rate = saved?.currencies.find(({ short_name }) => short_name === currency)?.exchange_rate;
  if (!saved || !rate) return null;
  const terms = { rules: saved.cartRules, itemsRate: rate, exchangeRate: rate, currency, now: new Date() };
  return priceLocally(items, terms).discount;
}
