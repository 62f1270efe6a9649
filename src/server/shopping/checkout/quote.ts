import { desc, eq } from "drizzle-orm";
import type { CheckoutDefaults, Quote, QuoteQuery } from "#contract/checkout.ts";
import type { CheckoutLists, CheckoutStart } from "#contract/checkout-page.ts";
import { formatPhone } from "#domain/cuba/phone.ts";
import { paymentCurrency } from "#domain/money/payment-currency.ts";
import { type PricedCart, priceCart } from "#domain/money/pricing.ts";
import { givenName } from "#domain/text/person-name.ts";
import { lineProblem } from "#server/catalog/inventory/availability.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import { currentTerms, shelfFor } from "#server/catalog/shelf/snapshot.ts";
import { orders } from "#server/orders/records/tables.ts";
import type { UserRow } from "#server/people/accounts/tables.ts";
import { deliveryHabitOf } from "#server/people/beneficiaries/saved.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { presentCurrency } from "#server/terms/currencies/present.ts";
import { presentBestDiscount } from "#server/terms/discounts/present.ts";
import type { DiscountRow } from "#server/terms/discounts/tables.ts";
import { chosenForm, offeredForms, presentForm } from "#server/terms/payment-forms/forms.ts";
import type { PaymentFormRow } from "#server/terms/payment-forms/tables.ts";
import { type StoreTerms, termsFor, type VisitorTerms } from "#server/terms/store-terms/terms.ts";
import { type Delivery, planDelivery, shippingMethods } from "#server/terms/zones/delivery.ts";
import { tariffOf } from "#server/terms/zones/tariff.ts";
import { type CartLine, presentCartLine, readCartLines } from "../cart/lines.ts";
import { cartRules } from "../offers/cart-discounts.ts";
import { repeatedOrder } from "./repeated-order.ts";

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
  const store = await currentTerms(services);
  const terms = payment
    ? paymentTerms(store, visitor, chosenForm(services, store, payment), services.now())
    : termsFor(store, visitor, services.now());
  const delivery = shipping_method && planDelivery({ ...query, shipping_method }, store, terms);
  return presentQuote(priceCheckout(await readCartLines(db, visitor.owner), terms, delivery));
}

export async function checkoutDefaults(db: Db, user: UserRow): Promise<CheckoutDefaults> {
  const { lastBeneficiaryId, ownAddress } = await deliveryHabitOf(db, user);
  const [last] = await db
    .select({ payment: orders.paymentFormId, shippingMethod: orders.shippingMethod })
    .from(orders)
    .where(eq(orders.userId, user.id))
    .orderBy(desc(orders.id))
    .limit(1);
  return {
    name: givenName(user.name, user.lastName),
    last_name: user.lastName,
    phone: user.phone && formatPhone(user.phone),
    email: user.email,
    buyer_address: user.address,
    beneficiary_id: lastBeneficiaryId,
    shipping_method: last?.shippingMethod ?? null,
    payment: last?.payment ?? null,
    own_address: ownAddress,
  };
}

export async function checkoutLists(services: Services, visitor: Visitor): Promise<CheckoutLists> {
  const shelf = await shelfFor(services, visitor);
  const store = shelf.catalog.terms;
  const forms = offeredForms(services, store);
  return {
    payment_forms: forms.map((form) => presentForm(form, visitor.language)),
    shipping_methods: shippingMethods(store.settings, visitor.language),
    tariff: tariffOf(store.zones),
    cart_rules: cartRules(shelf),
  };
}

export async function checkoutStart(services: Services, visitor: Visitor): Promise<CheckoutStart> {
  const { db } = services;
  const { catalog, terms } = await shelfFor(services, visitor);
  const forms = offeredForms(services, catalog.terms);
  const imposed = forms.map((form) => paymentTerms(catalog.terms, visitor, form, terms.now));
  const others = new Map(imposed.map((other) => [other.currency.code, other]));
  others.delete(terms.currency.code);
  const lines = await readCartLines(db, visitor.owner);
  const quoteIn = (chosen: VisitorTerms) => presentQuote(priceCheckout(lines, chosen, undefined));
  return {
    repeat: await repeatedOrder(db, visitor, terms.now),
    defaults: visitor.user && (await checkoutDefaults(db, visitor.user)),
    currencies: catalog.terms.currencies.map((currency) => presentCurrency(currency, terms.language)),
    quote: quoteIn(terms),
    other_quotes: [...others.values()].map(quoteIn),
  };
}
