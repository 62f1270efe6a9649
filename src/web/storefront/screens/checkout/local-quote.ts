import type { CartItem } from "#contract/cart.ts";
import type { Quote } from "#contract/checkout.ts";
import { shownUnitPrice } from "#domain/money/shown-price.ts";
import { signedInUser } from "#web/api/cookies.ts";
import { randomKey } from "#web/api/random-key.ts";
import { withPendingChanges } from "../../state/cart/cart-view.ts";
import { readSavedCart } from "../../state/cart/saved-cart.ts";
import type { CheckoutData } from "../../state/checkout/load-checkout.ts";
import { offersAsOf } from "../../state/checkout/offer.ts";
import { priceLocally } from "../../state/checkout/price-locally.ts";
import { placeInBrowser } from "../../state/chosen-place.ts";
import { isHeld } from "../../state/held-code.ts";

const contentOf = (items: CartItem[]): string =>
  items.map((item) => [item.product.id, shownUnitPrice(item), item.quantity]).join(" ");

/** A saved checkout, for the cart, the place and the time as they are now in this browser. */
export function withLocalCart(saved: CheckoutData): CheckoutData {
  const cart = readSavedCart();
  const data = {
    ...saved,
    coupon: isHeld(saved.coupon) ? saved.coupon : undefined,
    orderKey: randomKey(),
    offers: offersAsOf(Date.now(), saved.offers),
    chosenPlace: saved.chosenPlace === undefined ? undefined : placeInBrowser(signedInUser()),
  };
  if (cart?.currency !== saved.quote.currency) return data;
  const items = withPendingChanges({ ...cart, discount: null, isCheckingDiscount: false });
  if (contentOf(items) === contentOf(saved.quote.items)) return data;

  const named = (code: string) =>
    saved.currencies.find(({ short_name }) => short_name === code) ?? {
      short_name: code,
      main: true,
      exchange_rate: "1",
    };
  const terms = { rules: saved.cartRules, itemsRate: named(cart.currency).exchange_rate, now: new Date() };
  const priced = ({ currency }: Quote): Quote => priceLocally(items, { ...terms, currency: named(currency) });
  return { ...data, quote: priced(saved.quote), otherQuotes: saved.otherQuotes.map(priced) };
}
