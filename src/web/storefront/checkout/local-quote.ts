import type { CartItem } from "#contract/cart.ts";
import type { Quote } from "#contract/checkout.ts";
import { convert, proportionOf } from "#domain/money.ts";
import { randomKey } from "#web/api/random-key.ts";
import { lineTotal, withPendingChanges } from "../cart/cart-view.ts";
import { readSavedCart } from "../cart/saved-cart.ts";
import type { CheckoutData } from "./load-checkout.ts";

/** An amount large enough to keep every decimal of a rate. */
const RATE_UNIT = 100_000_000;

const contentOf = (items: CartItem[]): string =>
  items.map(({ product, quantity }) => [product.id, product.computed_price, quantity]).join(" ");

/** Only the server knows a cart's discount, so this is an estimate without one. */
function estimate(saved: Quote, items: CartItem[]): Quote {
  const subtotal = items.reduce((sum, item) => sum + (item.problem ? 0 : lineTotal(item)), 0);
  return { ...saved, items, subtotal, total: subtotal, discount: { amount: 0, discount: null } };
}

/** A saved checkout, for the cart as it is now in this browser. */
export function withLocalCart(saved: CheckoutData): CheckoutData {
  const cart = readSavedCart();
  const data = { ...saved, orderKey: randomKey() };
  if (cart?.currency !== saved.quote.currency) return data;
  const items = withPendingChanges({ ...cart, discount: null, isCheckingDiscount: false });
  if (contentOf(items) === contentOf(saved.quote.items)) return data;

  const rateOf = (code: string): string =>
    saved.currencies.find(({ short_name }) => short_name === code)?.exchange_rate ?? "1";
  const inCurrency = (amount: number, code: string): number =>
    proportionOf(amount, convert(RATE_UNIT, rateOf(code)), convert(RATE_UNIT, rateOf(cart.currency)));
  const itemsIn = (code: string): CartItem[] =>
    items.map(({ product, quantity, problem }) => ({
      quantity,
      problem,
      product: {
        ...product,
        price: inCurrency(product.price, code),
        computed_price: inCurrency(product.computed_price, code),
      },
    }));
  return {
    ...data,
    quote: estimate(saved.quote, items),
    otherQuotes: saved.otherQuotes.map((quote) => estimate(quote, itemsIn(quote.currency))),
  };
}
