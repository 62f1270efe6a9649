import type { Quote } from "#contract/checkout.ts";
import type { Currency } from "#contract/currencies.ts";
import type { CartRule } from "#contract/discounts.ts";
import type { PaymentForm } from "#contract/payments.ts";
import type { TakenCart } from "#contract/shared-carts.ts";
import type { ShippingMethod } from "#contract/shipping.ts";
import { paymentCurrency } from "#domain/payment-currency.ts";
import type { ProvinceTariff } from "#domain/shipping-price.ts";
import { getCartRules } from "#web/api/cart.ts";
import {
  getPaymentForms,
  getQuote,
  getShipmentCalculation,
  getShippingMethods,
  getTakenCart,
} from "#web/api/checkout.ts";
import { type ApiClient, ApiError, attempt } from "#web/api/client.ts";
import { randomKey } from "#web/api/random-key.ts";
import { getCurrencies } from "#web/api/store.ts";
import { incomplete } from "../offline/saved-copies.ts";
import { type Account, loadAccount } from "./recipients.ts";

export interface CheckoutData {
  /** Null for a guest. */
  account: Account | null;
  /** The link that the cart came from. */
  shared: TakenCart | null;
  paymentForms: PaymentForm[];
  shippingMethods: ShippingMethod[];
  tariff: ProvinceTariff[];
  /** The steps whose lists could not be fetched, and are empty for that reason. */
  failed: { delivery: boolean; payment: boolean };
  /** With the rates of this moment: the layout's may be old. */
  currencies: Currency[];
  /** The cart without shipping, in the visitor's currency. */
  quote: Quote;
  /** The same in each other currency that a payment form would impose, so that choosing one needs no call. */
  otherQuotes: Quote[];
  /** For pricing another cart with no connection. */
  cartRules: CartRule[];
  /** A fresh Idempotency-Key. The form keeps the first that it was given until its order is placed. */
  orderKey: string;
}

/** Null when it cannot be had, which must not take the form down with it. */
async function orNull<Data>(subject: string, call: Promise<{ data: Data }>): Promise<Data | null> {
  const reply = await attempt(call);
  if (!(reply instanceof ApiError)) return reply.data;
  console.warn(`Failed to fetch ${subject}`, reply);
  return null;
}

export async function loadCheckout(api: ApiClient): Promise<CheckoutData> {
  const [shared, forms, methods, calculation, currencies, { data: quote }, account, cartRules] =
    await Promise.all([
      getTakenCart(api),
      orNull("the payment forms", getPaymentForms(api)),
      orNull("the shipping methods", getShippingMethods(api)),
      orNull("the shipping tariff", getShipmentCalculation(api)),
      getCurrencies(api),
      getQuote(api),
      loadAccount(api),
      orNull("the discounts", getCartRules(api)),
    ]);
  const formByCurrency = new Map(
    forms?.map((form) => [paymentCurrency(form.currencies, quote.currency), form]),
  );
  formByCurrency.delete(quote.currency);
  const others = await Promise.all(
    [...formByCurrency.values()].map(({ id }) => getQuote(api, { payment: id })),
  );
  const data = {
    account,
    shared: shared.data,
    paymentForms: forms ?? [],
    shippingMethods: methods ?? [],
    tariff: calculation?.calculation_data ?? [],
    failed: { delivery: !methods || !calculation, payment: !forms },
    currencies: currencies.data,
    quote,
    otherQuotes: others.map(({ data }) => data),
    cartRules: cartRules ?? [],
    orderKey: randomKey(),
  };
  // Someone else's details must go when their link does, so they are never saved for offline use.
  if (data.shared?.fields) incomplete.add(data);
  return data;
}
