import { eq } from "drizzle-orm";
import type { CartLineInput } from "#contract/cart.ts";
import type { OrderInput } from "#contract/checkout.ts";
import { toThousandths } from "#domain/catalog/quantity.ts";
import { dayRatesOf } from "#domain/money/day-rates.ts";
import { formatTotal } from "#domain/money/money.ts";
import type { Localized } from "#domain/text/language.ts";
import { catalogMessages } from "#server/catalog/products/messages.ts";
import { lockWithParts, PartsChanged, productsById } from "#server/catalog/products/sellable.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import { CouponRefusal } from "#server/orders/codes/coupons.ts";
import { forTheDoorOf } from "#server/orders/placing/for-the-door.ts";
import { admitPlacer } from "#server/orders/placing/hoarding.ts";
import { paysWithOf } from "#server/orders/placing/pays-with.ts";
import { placeDraft, refuseUnavailable } from "#server/orders/placing/place-draft.ts";
import type { OrderRow } from "#server/orders/records/tables.ts";
import { lockUser } from "#server/people/accounts/access.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { currencyFormat } from "#server/terms/currencies/present.ts";
import { chosenForm } from "#server/terms/payment-forms/forms.ts";
import { holdTerms, type VisitorTerms } from "#server/terms/store-terms/terms.ts";
import { planDelivery } from "#server/terms/zones/delivery.ts";
import { noteOrdered, takeOrdered } from "../cart/changes.ts";
import { type CartLine, lockCart, newCartLine, productIdsIn, readCartLines } from "../cart/lines.ts";
import { carts } from "../cart/tables.ts";
import { remindOfOrder } from "../open-orders/reminders.ts";
import { forgetGuest, rememberGuest } from "../remembered-guests/memory.ts";
import { noteSharedOrder } from "../shared-carts/uses.ts";
import { withChanges } from "./bill-changes.ts";
import { checkoutMessages } from "./messages.ts";
import { codeFault, readCode } from "./order-code.ts";
import { lockKey, orderPlacedWith, refuseWithdrawn, requestHashOf, retryKeyOf } from "./order-keys.ts";
import { identifyPeople, rememberPeople } from "./people.ts";
import { type Checkout, paymentTerms, presentQuote, priceCheckout } from "./quote.ts";

export interface Placement {
  order: OrderRow;
  /** The key had been used: the order is that earlier one, and does not fulfil this request. */
  isMismatch: boolean;
}

/** For an order whose lines never were in the cart. The cart, and what checkout starts with, stay as they are. */
interface BesideCart {
  /** The order whose recipient the caller has found that this visitor may use. */
  lentOrderId: number;
  /** In the order's transaction, which it may still refuse. */
  placed(tx: Db, order: OrderRow): Promise<void>;
}

export function placeOrder(...request: Parameters<typeof tryToPlace>): Promise<Placement> {
  return tryToPlace(...request).catch((error) => {
    if (error instanceof PartsChanged) return placeOrder(...request);
    throw error;
  });
}

/**
 * Turns a visitor's checkout into a draft, and places it. One transaction, with no network call in it.
 * The lock on the cart keeps an order from being doubled.
 */
async function tryToPlace(
  services: Services,
  visitor: Visitor,
  input: OrderInput,
  idempotencyKey: string | undefined,
  beside?: BesideCart,
): Promise<Placement> {
  const kept = await currentTerms(services);
  const now = services.now();
  const { owner, user } = visitor;
  const retryKey = idempotencyKey ? retryKeyOf(visitor, idempotencyKey) : null;
  const requestHash = idempotencyKey ? requestHashOf(input, idempotencyKey) : null;

  return services.db.transaction(async (tx) => {
    if (retryKey) await lockKey(tx, retryKey);
    if (user) await lockUser(tx, user);
    const cartId = await lockCart(tx, owner, now);
    const productIds = input.lines?.map(({ product_id }) => product_id) ?? (await productIdsIn(tx, cartId));
    const earlier = idempotencyKey && (await orderPlacedWith(tx, visitor, idempotencyKey));
    if (earlier) {
      const asksForMore = earlier.requestHash !== requestHash || (!input.lines && productIds.length > 0);
      return { order: earlier, isMismatch: asksForMore || earlier.state === "cancelled" };
    }
    if (retryKey) await refuseWithdrawn(tx, retryKey);
    const placer = await admitPlacer(tx, visitor);

    const store = await holdTerms(tx, kept);
    const paymentForm = chosenForm(services, store, input.payment);
    const terms = paymentTerms(store, visitor, paymentForm, now);
    const people = await identifyPeople(tx, visitor, input, beside?.lentOrderId);
    const delivery = planDelivery(people.destination, store, terms);

    const requireLocked = await lockWithParts(tx, productIds);
    const lines = await (input.lines ? readNamedLines(tx, input.lines, terms) : readCartLines(tx, owner));
    requireLocked(lines.map(({ product }) => product));
    const offered = await readCode(tx, input.coupon, now);
    const checkout = priceCheckout(lines, terms, { delivery, store }, offered);
    refuseWhatCannotBeSold(checkout);
    const fault = input.coupon ? codeFault(checkout) : undefined;
    const news =
      (await overtaken(tx, cartId, now, input)) ||
      unseenTotal(checkout, input, fault) ||
      unseenLines(checkout, input);
    if (news)
      throw new Refusal(409, withChanges(news, checkout, store, input), {
        extra: { data: presentQuote(checkout) },
      });
    // Only a buyer who has agreed to the total without their code is charged it.
    if (fault && (!offered || input.expected_total === undefined)) throw new CouponRefusal(fault);

    /** The code is refused only as the order is made: by a buyer who came first, or for this buyer's own uses. */
    function askWithoutCode(error: unknown): never {
      if (!(error instanceof CouponRefusal) || !offered || input.expected_total === undefined) throw error;
      const without = priceCheckout(lines, terms, { delivery, store }, { ...offered, fault: error.text });
      const text = withChanges(unseenTotal(without, input, error.text) || error.text, without, store, input);
      throw new CouponRefusal(text, error.isOfBuyer, { data: presentQuote(without) });
    }

    const { buyer, beneficiary } = people;
    const retry = { retryKey, requestHash };
    const draft = {
      userId: user?.id,
      buyer,
      beneficiary,
      lines,
      terms,
      dayRates: dayRatesOf(store.currencies),
      delivery: { ...delivery, amount: checkout.standing?.shipping ?? delivery.amount },
      coupon: checkout.priced.best?.discount.code ? offered?.coupon : undefined,
      dayWish: { day: input.delivery_day, isExact: input.exact_day === 1 },
      forTheDoor: forTheDoorOf(input),
      paymentForm,
      ifMissing: input.if_missing,
      paysWith: paysWithOf(input, terms),
      retry,
      placer,
    };
    const order = await placeDraft(tx, services, draft, (order) =>
      beside
        ? beside.placed(tx, order)
        : noteSharedOrder(tx, services, owner, {
            order,
            lines,
            isRepeatMeant: input.repeats_shared_cart === 1,
          }),
    ).catch(askWithoutCode);
    for (const watcher of services.orderWatchers) await watcher.checkedOut?.(tx, order, store.settings);
    if (beside) {
      await noteOrdered(tx, cartId, now);
      if (!user) await remindOfOrder(tx, owner, order.id);
      return { order, isMismatch: false };
    }
    await takeOrdered(tx, cartId, lines, now);
    if (user) await rememberPeople(tx, user, people, delivery);
    else {
      await remindOfOrder(tx, owner, order.id);
      await (input.remember ? rememberGuest(tx, owner, order) : forgetGuest(tx, owner));
    }
    return { order, isMismatch: false };
  });
}

function refuseWhatCannotBeSold(checkout: Checkout): void {
  const { lines, terms, priced, standing } = checkout;
  if (lines.length === 0) throw fieldRefusal("cart", checkoutMessages.emptyCart);
  refuseUnavailable(lines, terms.language, () => ({ data: presentQuote(checkout) }));
  if (!Number.isSafeInteger(priced.subtotal + priced.shipping))
    throw fieldRefusal("cart", checkoutMessages.tooLarge);
  if (standing?.toMinimum) {
    const missing = formatTotal(standing.toMinimum, currencyFormat(terms.currency));
    throw fieldRefusal("cart", checkoutMessages.belowMinimum(missing), { data: presentQuote(checkout) });
  }
}

function unseenTotal(
  { priced: { total }, terms: { currency } }: Checkout,
  input: OrderInput,
  cause?: Localized,
): Localized | false {
  const { expected_total = total, expected_currency = currency.code } = input;
  const isSeen = expected_total === total && expected_currency === currency.code;
  if (isSeen) return false;
  const text = checkoutMessages.totalChanged(formatTotal(total, currencyFormat(currency)));
  return cause ? { es: `${cause.es} ${text.es}`, en: `${cause.en} ${text.en}` } : text;
}

/** The same total can hide other lines. */
function unseenLines({ lines }: Checkout, { expected_lines }: OrderInput): Localized | false {
  return expected_lines !== undefined && !areSameLines(lines, expected_lines) && checkoutMessages.cartChanged;
}

/** A buyer who gave up waiting and ordered by other means may not want this one too. */
async function overtaken(
  tx: Db,
  cartId: number,
  now: Date,
  { waited_ms }: OrderInput,
): Promise<Localized | false> {
  if (!waited_ms) return false;
  const [cart] = await tx.select().from(carts).where(eq(carts.id, cartId));
  if (!cart?.orderedAt || now.getTime() - cart.orderedAt.getTime() >= waited_ms) return false;
  return checkoutMessages.orderedMeanwhile;
}

/** The lines that an order names for itself, with each product as it is in the database now. */
async function readNamedLines(db: Db, named: CartLineInput[], terms: VisitorTerms): Promise<CartLine[]> {
  const ids = named.map(({ product_id }) => product_id);
  const found = await productsById(db, ids);
  return named.map(({ product_id, quantity }, position) => {
    const product = found.get(product_id);
    if (!product) throw fieldRefusal(`lines.${position}.product_id`, catalogMessages.unknownProduct);
    return newCartLine(product, toThousandths(quantity), terms);
  });
}

function areSameLines(lines: CartLine[], named: CartLineInput[]): boolean {
  const quantities = new Map(named.map(({ product_id, quantity }) => [product_id, toThousandths(quantity)]));
  return (
    lines.length === named.length &&
    lines.every(({ product, quantity }) => quantities.get(product.id) === quantity)
  );
}
