import type { Quote } from "#contract/checkout.ts";
import type { HeldCode, RepeatedOrder } from "#contract/checkout-page.ts";
import type { Currency } from "#contract/currencies.ts";
import type { CartRule } from "#contract/discounts.ts";
import type { PaymentForm } from "#contract/payments.ts";
import type { TakenCart } from "#contract/shared-carts.ts";
import type { ShippingMethod } from "#contract/shipping.ts";
import type { ProvinceTariff } from "#domain/money/delivery-price.ts";
import { getBeneficiaries } from "#web/api/beneficiaries.ts";
import { getCheckoutLists, getCheckoutStart, getTakenCart } from "#web/api/checkout.ts";
import { type ApiClient, ApiError, attempt } from "#web/api/client.ts";
import { randomKey } from "#web/api/random-key.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import type { Offer } from "./offer.ts";
import type { Account } from "./recipients.ts";

export interface CheckoutData {
  /** Null for a guest. */
  account: Account | null;
  /** The link that the cart came from. */
  shared: TakenCart | null;
  /** The order that is being ordered again. */
  repeat: RepeatedOrder | null;
  /** The fields of a guest who asked to be remembered. */
  remembered?: FormValues;
  paymentForms: PaymentForm[];
  shippingMethods: ShippingMethod[];
  tariff: ProvinceTariff[];
  /** Each place that has a schedule: see `offerFor`. */
  offers?: Record<string, Offer>;
  /** Where the shopper has said that their orders go, or empty. Undefined in a store that does not ask. */
  chosenPlace?: string;
  /** The lists could not be fetched, and are empty for that reason. */
  lacksLists: boolean;
  /** With the rates of this moment: the layout's may be old. */
  currencies: Currency[];
  /** The cart without shipping, in the visitor's currency. */
  quote: Quote;
  /** The same in each other currency that a payment form would impose, so that choosing one needs no call. */
  otherQuotes: Quote[];
  /** The quotes leave it out: see `billFor`. */
  coupon?: HeldCode;
  /** For pricing another cart with no connection. */
  cartRules: CartRule[];
  /** A fresh Idempotency-Key. The form keeps the first that it was given until its order is placed. */
  orderKey: string;
  /** What was last posted without scripts, in a page that the server drew. */
  kept?: FormValues;
  /** Only in a saved copy, which can then show a waiting order but no form. */
  lacksSendersDetails?: true;
}

const warningOf = (taken: TakenCart): TakenCart | null =>
  taken.is_ordered ? { ...taken, fields: null } : null;

export async function loadCheckout(api: ApiClient): Promise<CheckoutData> {
  const [reply, { data: start }, shared] = await Promise.all([
    attempt(getCheckoutLists(api)),
    getCheckoutStart(api),
    getTakenCart(api),
  ]);
  // Lists that cannot be had must not take the form down with them.
  const lists = reply instanceof ApiError ? undefined : reply.data;
  if (!lists) console.warn("Failed to fetch the payment forms and the shipping methods", reply);
  const { defaults, repeat } = start;
  return {
    account: defaults && { defaults, beneficiaries: (await getBeneficiaries(api)).data.data },
    // An order that was repeated after a link was taken names the recipient, and only the link's warning is left.
    shared: repeat && shared.data?.fields ? warningOf(shared.data) : shared.data,
    repeat,
    remembered: start.remembered,
    paymentForms: lists?.payment_forms ?? [],
    shippingMethods: lists?.shipping_methods ?? [],
    tariff: lists?.tariff ?? [],
    offers: start.offers,
    chosenPlace: start.chosen_place,
    lacksLists: !lists,
    currencies: start.currencies,
    quote: start.quote,
    otherQuotes: start.other_quotes,
    coupon: start.coupon,
    cartRules: lists?.cart_rules ?? [],
    orderKey: randomKey(),
  };
}
