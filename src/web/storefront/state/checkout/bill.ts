import type { Quote } from "#contract/checkout.ts";
import type { Currency } from "#contract/currencies.ts";
import { deliveryPrice } from "#domain/money/delivery-price.ts";
import { paymentCurrency } from "#domain/money/payment-currency.ts";
import { amountDue } from "#domain/money/pricing.ts";
import type { CheckoutData } from "./load-checkout.ts";

/** The fields that the total depends on. Each is empty until chosen. */
export interface Choices {
  shipping_method: string;
  province: string;
  municipality: string;
  payment: string;
}

/** What the buyer is asked to agree to. */
export interface Bill {
  quote: Quote;
  currency: Currency;
  /** Null until the choices say where the order goes. */
  shipping: number | null;
  total: number;
}

/** The chosen values among `values`. A lone usable option is chosen already. */
export function readChoices(
  values: Partial<Choices>,
  { shippingMethods, paymentForms }: CheckoutData,
): Choices {
  const pick = (value: string | undefined, options: string[]): string =>
    options.find((option) => option === value || options.length === 1) ?? "";
  return {
    shipping_method: pick(
      values.shipping_method,
      shippingMethods.filter(({ enabled }) => enabled).map(({ value }) => value),
    ),
    payment: pick(
      values.payment,
      paymentForms.map(({ id }) => String(id)),
    ),
    province: values.province ?? "",
    municipality: values.municipality ?? "",
  };
}

export function billFor(choices: Choices, data: CheckoutData): Bill {
  const form = data.paymentForms.find(({ id }) => String(id) === choices.payment);
  const code = paymentCurrency(form?.currencies ?? [], data.quote.currency);
  const quote = data.otherQuotes.find(({ currency }) => currency === code) ?? data.quote;
  const currency = data.currencies.find(({ short_name }) => short_name === quote.currency);
  if (!currency) throw new Error(`The store has no currency ${quote.currency}.`);

  const price =
    choices.shipping_method === "home_shipping" ? deliveryPrice(data.tariff, choices, currency) : null;
  const shipping =
    choices.shipping_method === "local_pickup" ? 0 : price && "amount" in price ? price.amount : null;
  return {
    quote,
    currency,
    shipping,
    total: amountDue(quote.subtotal, quote.discount.amount, shipping ?? 0),
  };
}
