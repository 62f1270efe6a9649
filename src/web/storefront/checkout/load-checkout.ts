import type { Quote } from "#contract/checkout.ts";
import type { Currency } from "#contract/currencies.ts";
import type { PaymentForm } from "#contract/payments.ts";
import type { ShippingMethod } from "#contract/shipping.ts";
import { paymentCurrency } from "#domain/payment-currency.ts";
import type { ProvinceTariff } from "#domain/shipping-price.ts";
import { getPaymentForms, getQuote, getShipmentCalculation, getShippingMethods } from "#web/api/checkout.ts";
import type { ApiClient } from "#web/api/client.ts";
import { getCurrencies } from "#web/api/store.ts";

import { type Account, loadAccount } from "./recipients.ts";

export interface CheckoutData {
  /** Null for a guest. */
  account: Account | null;
  paymentForms: PaymentForm[];
  shippingMethods: ShippingMethod[];
  tariff: ProvinceTariff[];
  /** With the rates of this moment: the layout's may be old. */
  currencies: Currency[];
  /** The cart without shipping, in the visitor's currency. */
  quote: Quote;
  /** The same in each other currency that a payment form would impose, so that choosing one needs no call. */
  otherQuotes: Quote[];
  /** A fresh Idempotency-Key. The form keeps the first that it was given until its order is placed. */
  orderKey: string;
}

function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}

export async function loadCheckout(api: ApiClient): Promise<CheckoutData> {
  const [forms, methods, calculation, currencies, { data: quote }, account] = await Promise.all([
    getPaymentForms(api),
    getShippingMethods(api),
    getShipmentCalculation(api),
    getCurrencies(api),
    getQuote(api),
    loadAccount(api),
  ]);
  const formByCurrency = new Map(
    forms.data.map((form) => [paymentCurrency(form.currencies, quote.currency), form]),
  );
  formByCurrency.delete(quote.currency);
  const others = await Promise.all(
    [...formByCurrency.values()].map(({ id }) => getQuote(api, { payment: id })),
  );
  return {
    account,
    paymentForms: forms.data,
    shippingMethods: methods.data,
    tariff: calculation.data.calculation_data,
    currencies: currencies.data,
    quote,
    otherQuotes: others.map(({ data }) => data),
    orderKey: randomKey(),
  };
}
