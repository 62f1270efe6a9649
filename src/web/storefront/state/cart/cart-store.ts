import type { Cart, CartItem } from "#contract/cart.ts";
import type { ProductSummary } from "#contract/catalog.ts";
import type { BestDiscount } from "#contract/discounts.ts";
import { shownUnitPrice } from "#domain/money/shown-price.ts";
import { LINE_HEADER } from "#domain/store/waiting-line.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { getBestDiscount, getCart } from "#web/api/cart.ts";
import { ApiError, attempt } from "#web/api/client.ts";
import { isConnectionDown } from "#web/api/connection.ts";
import { keepPlace } from "#web/api/waiting-line.ts";
import { isHeld } from "../held-code.ts";
import { type CartChange, type CartState, viewCart, withPendingChanges } from "./cart-view.ts";
import { type EarlyTaps, takeEarlyTaps } from "./early-taps.ts";
import { addQuantities } from "./quantity.ts";
import { readSavedCart, saveCart } from "./saved-cart.ts";
import { savedDiscount } from "./saved-discount.ts";
import { RETRY_DELAY, sendChange } from "./send-change.ts";

/**
 * The cart in the browser. A change shows at once, is saved, and is sent in its turn; the server's answer
 * then replaces the copy. A refusal undoes the change. With no answer it waits, and is sent again.
 * On the server this module holds nothing: pages there render the loader's cart.
 */

const DISCOUNT_DEBOUNCE = 300;

type ChangeKind = "add" | "update" | "remove";
export type Outcome = { kind: ChangeKind; name: string; refusal?: ApiError } | { kind: "unsent" };

let state: CartState | undefined;
let report: (outcome: Outcome) => void = () => {};
/** Calls run one at a time, so that an old answer never replaces a newer one. */
let calls: Promise<unknown> = Promise.resolve();
let discountTimer: ReturnType<typeof setTimeout> | undefined;
let retryTimer: ReturnType<typeof setTimeout> | undefined;
const listeners = new Set<() => void>();

export function currentCart(): CartState | undefined {
  return state;
}

export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function publish(next: CartState): void {
  state = next;
  for (const listener of listeners) listener();
}

/** What the best discount depends on. */
function discountBasis(cart: CartState | undefined): string {
  const buyable = cart ? withPendingChanges(cart).filter(({ problem }) => !problem) : [];
  return buyable.map((item) => [item.product.id, shownUnitPrice(item), item.quantity]).join(" ");
}

function update(changes: Partial<CartState>, { save } = { save: true }): void {
  if (!state) return;
  // Another tab has changed the currency, and every price on this page is in the old one.
  if (changes.currency && changes.currency !== state.currency) {
    location.reload();
    return;
  }
  const next = { ...state, ...changes };
  const basis = discountBasis(next);
  const lacksDiscount =
    changes.items && !(next.discount && isHeld(next.discount.coupon)) && !next.isCheckingDiscount;
  if (basis !== discountBasis(state) || lacksDiscount) {
    clearTimeout(discountTimer);
    next.isCheckingDiscount = basis !== "";
    next.isDiscountUnknown = false;
    if (basis === "") next.discount = null;
    else discountTimer = setTimeout(() => checkDiscount(next), DISCOUNT_DEBOUNCE);
  }
  publish(next);
  if (save) saveCart(next);
}

async function checkDiscount(cart: CartState): Promise<void> {
  const items = withPendingChanges(cart);
  const answer = isConnectionDown() ? null : await getBestDiscount(browserApi, items);
  const discount = answer ?? (await savedDiscount(items, cart.currency));
  if (!state || discountBasis(state) !== discountBasis(cart)) return;
  if (answer === null) discountTimer = setTimeout(() => checkDiscount(cart), RETRY_DELAY);
  publish({ ...state, discount, isCheckingDiscount: false, isDiscountUnknown: discount === null });
}

function goOnFrom({ taps, sent, cart, call, ticket, held }: EarlyTaps): void {
  if (cart) adopt(cart);
  // A tap that is on its way is sent again to the same effect, but must not arrive after a later one.
  void inTurn(async () => keepPlace((await call)?.headers.get(LINE_HEADER) ?? ticket));
  for (const { product, added } of taps.slice(sent))
    if (state && product) setQuantity(product, addQuantities(viewCart(state).quantityOf(product.id), added));
  // The router takes no link until it has finished starting.
  if (held) setTimeout(() => held.click());
}

/** Starts from the cart that came with the page, and sends what an earlier visit left unsent. */
export function startCart(cart: Cart, discount: BestDiscount | null, onOutcome: typeof report): void {
  report = onOutcome;
  // A frame that is loaded again may have read the cart before a waiting change reached it.
  const isRestart = state?.currency === cart.currency;
  if (!isRestart) {
    state = { items: cart.data, currency: cart.currency, pending: [], discount, isCheckingDiscount: false };
    const early = takeEarlyTaps();
    // An older change to a product would undo the tap on it.
    const pending = readSavedCart()?.pending.filter(
      ({ product }) => !early?.taps.some(({ id }) => id === product.id),
    );
    update({ pending: pending ?? [] });
    if (early) goOnFrom(early);
  }
  void sendPending();
  if (isRestart) void refreshCart();
}

/** A card's or a page's product has its texts and its whole family, which the saved cart does not need. */
function summaryOf(product: ProductSummary): ProductSummary {
  const { id, slug, name, images, emblem, in_stock, unit, step, max_per_order } = product;
  const { price, computed_price, main_price, tiers } = product;
  const prices = { price, computed_price, main_price, tiers };
  return { id, slug, name, images, emblem, in_stock, unit, step, max_per_order, ...prices };
}

/** 0 removes the line. */
export function setQuantity(product: ProductSummary, quantity: number, currency?: string): void {
  if (!state) return;
  const change = { product: summaryOf(product), quantity, currency: currency ?? state.currency };
  const isWaiting = state.pending.some((other) => other.product.id === product.id);
  const replaced = state.pending.map((other) => (other.product.id === product.id ? change : other));
  update({ pending: isWaiting ? replaced : [...replaced, change] });
  void sendPending().then((isSent) => isSent || report({ kind: "unsent" }));
}

function inTurn<Result>(call: () => Promise<Result>): Promise<Result> {
  const result = calls.then(call, call);
  calls = result;
  return result;
}

/** True when nothing is left to send. */
export function sendPending(): Promise<boolean> {
  return inTurn(async () => {
    clearTimeout(retryTimer);
    while (state?.pending[0]) {
      if (await send(state.pending[0], state)) continue;
      retryTimer = setTimeout(sendPending, RETRY_DELAY);
      return false;
    }
    return true;
  });
}

/** False when the store could not be reached, or was down. */
async function send(change: CartChange, { items }: CartState): Promise<boolean> {
  const { product, quantity } = change;
  const reply = await sendChange(change);
  if (!reply) return false;

  // A newer change to the same product stays, and is sent next.
  const pending = state?.pending.filter(
    (other) => other.product.id !== product.id || other.quantity !== quantity,
  );
  const isInCart = items.some((item) => item.product.id === product.id);
  const kind = quantity === 0 ? "remove" : isInCart ? "update" : "add";
  if (reply instanceof ApiError) update({ pending });
  else adopt(reply, { pending });
  report({ kind, name: product.name, refusal: reply instanceof ApiError ? reply : undefined });
  return true;
}

function adopt(cart: Cart, changes: Partial<CartState> = {}): void {
  update({ ...changes, items: cart.data, currency: cart.currency });
}

/** Asks the server for today's prices and stock. */
export function refreshCart(): Promise<void> {
  return inTurn(async () => {
    const cart = await attempt(getCart(browserApi));
    if (!(cart instanceof ApiError)) adopt(cart, { news: cart.news ?? null });
  });
}

/** Takes what another tab has saved. That tab sends its own changes, unless it is closed first. */
export function followOtherTab(): void {
  const saved = readSavedCart();
  if (!saved) return;
  update(saved, { save: false });
  clearTimeout(retryTimer);
  if (saved.pending.length > 0) retryTimer = setTimeout(sendPending, RETRY_DELAY);
}

/** Does to the local copy what an order has done to the server's cart, and then checks it. */
export function takeFromCart(ordered: CartItem[]): void {
  const items = state?.items.flatMap((item) => {
    const taken = ordered.find(({ product }) => product.id === item.product.id)?.quantity ?? 0;
    return item.quantity > taken ? [{ ...item, quantity: addQuantities(item.quantity, -taken) }] : [];
  });
  update({ items });
  void refreshCart();
}

/** Makes sure that the cart has at least these lines, whose prices are in `currency`. */
export function restoreLines(lines: CartItem[], currency: string): void {
  for (const { product, quantity } of lines) {
    if (state && viewCart(state).quantityOf(product.id) < quantity) setQuantity(product, quantity, currency);
  }
}
