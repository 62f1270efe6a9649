import type { CheckoutData } from "./load-checkout.ts";

/**
 * What may be kept of a checkout for offline use.
 * A sender's details must go when their link does, and a guest's recipient with their order.
 * A remembered guest must be gone as soon as the store forgets them.
 */
export function savableCheckout({ kept, remembered, ...data }: CheckoutData): CheckoutData | undefined {
  if (data.lacksLists) return undefined;
  return data.shared?.fields || (data.repeat && !data.account)
    ? { ...data, shared: null, repeat: null, lacksSendersDetails: true }
    : data;
}
