import type { Quote, QuoteQuery } from "#contract/checkout.ts";
import { paymentCurrency } from "#domain/payment-currency.ts";
import { type PricedCart, priceCart } from "#domain/pricing.ts";
import { type CartLine, lineProblem, presentCartLine, readCartLines } from "../cart/lines.ts";
import type { ProductRow } from "../catalog/tables.ts";
import { presentBestDiscount } from "../discounts/present.ts";
import type { DiscountRow } from "../discounts/tables.ts";
import { chosenForm } from "../payments/forms.ts";
import type { PaymentFormRow } from "../payments/tables.ts";
import type { Visitor } from "../platform/http/visitor.ts";
import type { Services } from "../services.ts";
import { type StoreTerms, termsFor, type VisitorTerms } from "../settings/terms.ts";
import { type Delivery, planDelivery } from "../shipping/delivery.ts";

export interface Checkout {
  lines: CartLine[];
  /** In the currency of payment. */
  terms: VisitorTerms;
  delivery: Delivery | undefined;
  /** Only the lines that can be bought. */
  priced: PricedCart<ProductRow, DiscountRow>;
}

export function paymentTerms(
  store: StoreTerms,
  visitor: Visitor,
  form: PaymentFormRow,
  now: Date,
): VisitorTerms {
  const { currency, language } = termsFor(store, visitor, now);
  return termsFor(store, { language, currencyCode: paymentCurrency(form.currencyCodes, currency.code) }, now);
}

export function priceCheckout(
  lines: CartLine[],
  terms: VisitorTerms,
  delivery: Delivery | undefined,
): Checkout {
  const buyable = lines.filter((line) => !lineProblem(line));
  return { lines, terms, delivery, priced: priceCart(buyable, terms, delivery?.amount) };
}

export function presentQuote({ lines, terms, delivery, priced }: Checkout): Quote {
  return {
    items: lines.map((line) => presentCartLine(line, terms)),
    subtotal: priced.subtotal,
    discount: presentBestDiscount(priced, terms),
    shipping: delivery?.amount ?? null,
    total: priced.total,
    currency: terms.currency.code,
  };
}

/** What the cart would cost, as far as the buyer has chosen. */
export async function quoteCart(services: Services, visitor: Visitor, query: QuoteQuery): Promise<Quote> {
  const { db } = services;
  const { payment, shipping_method } = query;
  const store = (await services.catalog.current()).terms;
  const terms = payment
    ? paymentTerms(store, visitor, chosenForm(services, store, payment), services.now())
    : termsFor(store, visitor, services.now());
  const delivery = shipping_method && planDelivery({ ...query, shipping_method }, store, terms);
  return presentQuote(priceCheckout(await readCartLines(db, visitor.owner), terms, delivery));
}
