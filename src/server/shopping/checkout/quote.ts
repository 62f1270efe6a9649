import type { Quote, QuoteQuery } from "#contract/checkout.ts";
import { priceWithCode } from "#domain/money/code-pricing.ts";
import { paymentCurrency } from "#domain/money/payment-currency.ts";
import { type PricedCart, priceCart } from "#domain/money/pricing.ts";
import type { Standing } from "#domain/money/thresholds.ts";
import { buyable } from "#server/catalog/inventory/availability.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import type { DiscountRow } from "#server/terms/discounts/tables.ts";
import { chosenForm } from "#server/terms/payment-forms/forms.ts";
import type { PaymentFormRow } from "#server/terms/payment-forms/tables.ts";
import { standingAt } from "#server/terms/schedules/standing.ts";
import { type StoreTerms, termsFor, type VisitorTerms } from "#server/terms/store-terms/terms.ts";
import { type Delivery, planDelivery } from "#server/terms/zones/delivery.ts";
import { type CartLine, presentItems, readCartLines } from "../cart/lines.ts";
import { type OfferedCode, usableCoupon } from "../codes/held-code.ts";
import { presentWithCode } from "../codes/verdicts.ts";

export interface Checkout {
  lines: CartLine[];
  /** In the currency of payment. */
  terms: VisitorTerms;
  /** Undefined until it is known where the order goes. */
  standing: Standing | undefined;
  /** The buyer's code, whether or not it applies. */
  offered?: OfferedCode;
  /** Only the lines that can be bought. */
  priced: PricedCart<Sellable, DiscountRow>;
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
  to?: { delivery: Delivery; store: StoreTerms },
  offered?: OfferedCode,
): Checkout {
  const sold = buyable(lines);
  const bill = priceWithCode(terms, offered?.fault ? undefined : offered?.coupon, (tried) => {
    const standing = to && standingAt(to.delivery, to.store.schedules, sold, tried);
    return { standing, priced: priceCart(sold, tried, standing?.shipping) };
  });
  return { lines, terms, offered, ...bill };
}

export function presentQuote({ lines, terms, standing, priced, offered }: Checkout): Quote {
  return {
    items: presentItems(lines, terms),
    subtotal: priced.subtotal,
    discount: presentWithCode(priced, terms, offered),
    shipping: standing ? priced.shipping : null,
    missing_for_minimum: standing?.toMinimum || undefined,
    missing_for_free_delivery: (priced.shipping > 0 && standing?.toFree) || undefined,
    total: priced.total,
    currency: terms.currency.code,
  };
}

/** What the cart would cost, as far as the buyer has chosen. */
export async function quoteCart(services: Services, visitor: Visitor, query: QuoteQuery): Promise<Quote> {
  const { db } = services;
  const { payment, shipping_method } = query;
  const store = await currentTerms(services);
  const terms = payment
    ? paymentTerms(store, visitor, chosenForm(services, store, payment), services.now())
    : termsFor(store, visitor, services.now());
  const delivery = shipping_method && planDelivery({ ...query, shipping_method }, store, terms);
  const offered = query.coupon ? { coupon: await usableCoupon(services, visitor, query.coupon) } : undefined;
  const lines = await readCartLines(db, visitor.owner);
  return presentQuote(priceCheckout(lines, terms, delivery && { delivery, store }, offered));
}
