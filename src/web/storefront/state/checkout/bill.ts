import type { Quote } from "#contract/checkout.ts";
import type { Currency } from "#contract/currencies.ts";
import type { CartRule } from "#contract/discounts.ts";
import { deliveryPrice } from "#domain/money/delivery-price.ts";
import { paymentCurrency } from "#domain/money/payment-currency.ts";
import { amountDue } from "#domain/money/pricing.ts";
import { standingOf } from "#domain/money/thresholds.ts";
import type { CheckoutData } from "./load-checkout.ts";
import { offerFor } from "./offer.ts";
import { priceLocally, totalInMain } from "./price-locally.ts";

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
  /** What the goods lack for the place's minimum, and for free delivery. */
  toMinimum?: number;
  toFree?: number;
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

/** As in `priceWithCode`, the buyer's code applies only if it leaves less to pay. */
export function billFor(choices: Choices, data: CheckoutData): Bill {
  const automatic = billUnder(choices, data);
  const coded = data.coupon?.rule && billUnder(choices, data, [data.coupon.rule]);
  return coded?.quote.discount.discount && coded.total < automatic.total ? coded : automatic;
}

/** `rules` take the place of the store's own. */
function billUnder(choices: Choices, data: CheckoutData, rules?: CartRule[]): Bill {
  function currencyOf(quote: Quote): Currency {
    const found = data.currencies.find(({ short_name }) => short_name === quote.currency);
    if (!found) throw new Error(`The store has no currency ${quote.currency}.`);
    return found;
  }
  const form = data.paymentForms.find(({ id }) => String(id) === choices.payment);
  const code = paymentCurrency(form?.currencies ?? [], data.quote.currency);
  const given = data.otherQuotes.find(({ currency }) => currency === code) ?? data.quote;
  const currency = currencyOf(given);
  const terms = rules && { rules, itemsRate: currency.exchange_rate, currency, now: new Date() };
  const quote = terms ? { ...priceLocally(given.items, terms), items: given.items } : given;
  const shown = amountDue(quote.subtotal, quote.discount.amount);

  const price =
    choices.shipping_method === "home_shipping" ? deliveryPrice(data.tariff, choices, currency) : null;
  const usual =
    choices.shipping_method === "local_pickup" ? 0 : price && "amount" in price ? price.amount : null;
  const listed = usual && (quote.discount.discount?.free_delivery ? 0 : usual);
  const offer = offerFor(choices, data.offers);
  if (listed === null || !offer) return { quote, currency, shipping: listed, total: shown + (listed ?? 0) };

  const inMain = rules
    ? totalInMain(quote.items, shown, currency, rules)
    : totalInMain(data.quote.items, data.quote.total, currencyOf(data.quote), data.cartRules);
  const standing = standingOf(offer, listed, { shown, inMain }, currency.exchange_rate);
  return { quote, currency, ...standing, total: shown + standing.shipping };
}
