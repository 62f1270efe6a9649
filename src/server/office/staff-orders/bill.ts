import type { StaffQuote, StaffQuoteInput } from "#contract/admin/staff-orders.ts";
import { asDemandLine, demandOf } from "#domain/catalog/demand.ts";
import { fromThousandths, toThousandths, weightUnit } from "#domain/catalog/quantity.ts";
import { priceWithCode } from "#domain/money/code-pricing.ts";
import { dayRatesOf } from "#domain/money/day-rates.ts";
import { WHOLE_PRICE } from "#domain/money/discounts.ts";
import { formatTotal, shareOf, showMoney } from "#domain/money/money.ts";
import { paymentCurrency } from "#domain/money/payment-currency.ts";
import type { PricedCart } from "#domain/money/pricing.ts";
import { priceCart } from "#domain/money/pricing.ts";
import type { StaffPrices } from "#domain/money/staff-prices.ts";
import { discountRoom, leastPrice, withStaffPrices } from "#domain/money/staff-prices.ts";
import { MAX_AMOUNT } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";
import { inLanguage } from "#domain/text/language.ts";
import type { LineProblem, SaleLine } from "#server/catalog/inventory/availability.ts";
import { explainProblem, problemsIn } from "#server/catalog/inventory/availability.ts";
import { catalogMessages } from "#server/catalog/products/messages.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import { atAnyWeight, productsById } from "#server/catalog/products/sellable.ts";
import type { Coupon } from "#server/orders/codes/coupons.ts";
import { exchangesOf } from "#server/orders/ledger/exchanges.ts";
import { presentItem } from "#server/orders/views/amendment-text.ts";
import type { FieldChange } from "#server/people/change-log/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import { currencyFormat } from "#server/terms/currencies/present.ts";
import type { DiscountRow } from "#server/terms/discounts/tables.ts";
import type { OfferedForm } from "#server/terms/payment-forms/forms.ts";
import { paymentMessages } from "#server/terms/payment-forms/messages.ts";
import type { StoreTerms, VisitorTerms } from "#server/terms/store-terms/terms.ts";
import { termsFor } from "#server/terms/store-terms/terms.ts";
import { presentTypedCode, readTypedCode, type TypedCode } from "./code.ts";
import type { StaffDelivery } from "./delivery.ts";
import { planStaffDelivery } from "./delivery.ts";
import { staffOrderMessages } from "./messages.ts";

/** The figures of an order that staff are entering, for its quote and for placing it alike. */

export interface Bill extends StaffDelivery {
  lines: SaleLine[];
  terms: VisitorTerms;
  prices: StaffPrices;
  /** At the store's prices. */
  atList: PricedCart<Sellable, DiscountRow>;
  priced: PricedCart<Sellable, DiscountRow>;
  code?: TypedCode;
  /** That code, if it is the better offer at the store's prices. */
  coupon?: Coupon;
  /** In basis points. */
  limit: number;
}

async function readStaffLines(db: Db, input: StaffQuoteInput): Promise<SaleLine[]> {
  const found = await productsById(
    db,
    input.lines.map(({ product_id }) => product_id),
  );
  return input.lines.map(({ product_id, quantity }, position) => {
    const product = found.get(product_id);
    if (!product) throw fieldRefusal(`lines.${position}.product_id`, catalogMessages.unknownProduct);
    return {
      product: atAnyWeight(product),
      quantity: toThousandths(quantity),
    };
  });
}

/** In basis points. An owner has none. */
export function limitOf({ user }: Visitor, { settings }: StoreTerms): number {
  return user?.role === "owner" ? WHOLE_PRICE : settings.staffDiscountLimit;
}

/** `form` is null for cash, which staff take in any of the store's currencies. */
export async function billOf(
  db: Db,
  store: StoreTerms,
  form: OfferedForm | null,
  visitor: Visitor,
  input: StaffQuoteInput & { address?: string },
  now: Date,
): Promise<Bill> {
  if (input.currency && !store.currencies.some(({ code }) => code === input.currency))
    throw fieldRefusal("currency", paymentMessages.unknownCurrency(input.currency));
  const wanted = input.currency ?? termsFor(store, visitor, now).currency.code;
  const currencyCode = paymentCurrency(form?.currencyCodes ?? [], wanted);
  const terms = termsFor(store, { language: visitor.language, currencyCode }, now);
  const lines = await readStaffLines(db, input);
  const code = input.coupon ? await readTypedCode(db, input.coupon, input.customer_phone, now) : undefined;
  const { planned, priced: atList } = priceWithCode(terms, code?.coupon, (tried) => {
    const plan = planStaffDelivery(input, store, tried, lines);
    return { planned: plan, priced: priceCart(lines, tried, plan.delivery.amount) };
  });
  const coupon = atList.best?.discount.code ? code?.coupon : undefined;
  const typed = input.lines.flatMap(({ product_id, unit_price }) =>
    unit_price === undefined ? [] : [[product_id, unit_price] as const],
  );
  const unitPrices = new Map(typed);
  const goods = withStaffPrices(atList, { unitPrices, discount: 0 }).total - atList.shipping;
  const prices = { unitPrices, discount: input.discount ?? shareOf(goods, input.discount_share ?? 0) };
  const priced = withStaffPrices(atList, prices);
  if (priced.subtotal + priced.shipping > MAX_AMOUNT)
    throw fieldRefusal("lines", staffOrderMessages.tooLarge);
  return { ...planned, lines, terms, prices, atList, priced, code, coupon, limit: limitOf(visitor, store) };
}

function mostDiscount({ atList, priced, prices, limit }: Bill): number {
  const goods = priced.subtotal - (priced.best?.amount ?? 0);
  return limit === WHOLE_PRICE ? goods : Math.min(goods, discountRoom(atList, prices.unitPrices, limit));
}

export function refusePastLimit(bill: Bill): void {
  const { atList, prices, terms, limit } = bill;
  const show = (amount: number): string => formatTotal(amount, currencyFormat(terms.currency));
  atList.lines.forEach(({ product, unitPrice }, position) => {
    const least = leastPrice(unitPrice.computed, limit);
    if ((prices.unitPrices.get(product.id) ?? least) >= least) return;
    const name = inLanguage(product.name, terms.language);
    throw fieldRefusal(`lines.${position}.unit_price`, staffOrderMessages.priceTooLow(name, show(least)));
  });
  const most = mostDiscount(bill);
  if (prices.discount > most) throw fieldRefusal("discount", staffOrderMessages.discountTooLarge(show(most)));
}

function shortageOf(
  { kind, cause }: LineProblem,
  { lines, terms }: Bill,
): StaffQuote["lines"][number]["shortage"] {
  const needed = demandOf(lines.map(asDemandLine)).get(cause.id);
  if ((kind !== "sold_out" && kind !== "too_few") || cause.stock === null || !needed) return undefined;
  return {
    product_id: cause.id,
    name: inLanguage(cause.name, terms.language),
    unit: weightUnit(cause.unit),
    stock: fromThousandths(cause.stock),
    needed: fromThousandths(needed),
  };
}

export function presentBill(bill: Bill, store: StoreTerms): StaffQuote {
  const { lines, terms, atList, priced, code, coupon, limit } = bill;
  const { language } = terms;
  const problems = problemsIn(lines);
  const { best, subtotal, shipping, total } = priced;
  const asOrder = { currency: currencyFormat(terms.currency), dayRates: dayRatesOf(store.currencies) };
  return {
    lines: priced.lines.map(({ product, quantity, unitPrice, total }, position) => {
      const line = lines[position];
      const problem = line && problems.get(line);
      const listed = (atList.lines[position]?.unitPrice ?? unitPrice).computed;
      return {
        ...presentItem({ ...product, quantity }, language),
        product_id: product.id,
        listed_price: listed,
        least_price: leastPrice(listed, limit),
        unit_price: unitPrice.computed,
        total,
        problem: problem && explainProblem(line, problem, language)[language],
        available: problem && fromThousandths(problem.available),
        shortage: problem && shortageOf(problem, bill),
      };
    }),
    subtotal,
    store_discount: best?.amount
      ? { amount: best.amount, description: inLanguage(best.discount.description, language) }
      : null,
    coupon: code && presentTypedCode(code, coupon !== undefined, lines, terms),
    discount: subtotal + shipping - total - (best?.amount ?? 0),
    most_discount: mostDiscount(bill),
    shipping: bill.refusal ? null : shipping,
    total,
    currency: terms.currency.code,
    exchanges: exchangesOf(asOrder, store.currencies),
  };
}

/** What staff changed of the store's prices, for the log. */
export function departures({ atList, prices, terms, delivery, listed }: Bill): FieldChange[] {
  const show = (amount: number): string => showMoney({ amount, currency: terms.currency.code });
  const figures: [Localized, number | undefined, number][] = [
    ...atList.lines.map(({ product, unitPrice: { computed } }): [Localized, number, number] => [
      staffOrderMessages.priceOf(product.name),
      computed,
      prices.unitPrices.get(product.id) ?? computed,
    ]),
    [staffOrderMessages.discount, 0, prices.discount],
    [staffOrderMessages.shipping, listed, delivery.amount],
  ];
  return figures
    .filter(([, from, to]) => from !== to)
    .map(([field, from, to]) => ({ field, from: from ? show(from) : null, to: show(to) }));
}
