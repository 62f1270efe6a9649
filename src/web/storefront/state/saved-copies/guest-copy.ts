import type { Quote } from "#contract/checkout.ts";
import { PAGE_SLUGS } from "#domain/store/pages.ts";
import { CHECKOUT_KEY, type Copy, FRAME_KEY, isInCatalog } from "../../../browser/worker-protocol.ts";
import type { CheckoutData } from "../checkout/load-checkout.ts";
import type { StoreData } from "../store-data.ts";

function guestFrame(frame: StoreData): StoreData {
  const cart = { ...frame.cart, data: [] };
  return {
    ...frame,
    user: null,
    cart,
    discount: null,
    wishedIds: [],
    destination: frame.destination && null,
  };
}

function emptied(quote: Quote): Quote {
  return { ...quote, items: [], subtotal: 0, discount: { amount: 0, discount: null }, total: 0 };
}

function guestCheckout({ lacksSendersDetails, quote, otherQuotes, ...lists }: CheckoutData): CheckoutData {
  return {
    ...lists,
    account: null,
    shared: null,
    repeat: null,
    coupon: undefined,
    chosenPlace: lists.chosenPlace && "",
    quote: emptied(quote),
    otherQuotes: otherQuotes.map(emptied),
  };
}

/** What a guest may have of a user's copy. A page that is not named here is personal, and goes whole. */
export function copyForGuest(copy: Copy): Copy | undefined {
  const { key, data } = copy;
  if (key === FRAME_KEY) return { ...copy, data: guestFrame(data as StoreData) };
  if (key === CHECKOUT_KEY) return { ...copy, data: guestCheckout(data as CheckoutData) };
  return isInCatalog(key) || PAGE_SLUGS.some((slug) => key === `/${slug}`) ? copy : undefined;
}
