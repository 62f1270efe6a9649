import type { CheckoutData } from "./load-checkout.ts";

/** What may be kept of a checkout for offline use. A sender's details must go when their link does. */
export function savableCheckout({ kept, ...data }: CheckoutData): CheckoutData | undefined {
  if (data.lacksLists) return undefined;
  return data.shared?.fields ? { ...data, shared: null, lacksSendersDetails: true } : data;
}
