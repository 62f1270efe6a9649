import { UNASKED_WAIT_HOURS } from "#domain/store/limits.ts";
import { MINUTE } from "#domain/time/durations.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { findPlacedOrder, type OrderAnswer, placeOrder, withdrawOrder } from "#web/api/checkout.ts";
import { ApiError, attempt, UNREACHABLE } from "#web/api/client.ts";
import { setConnectionDown } from "#web/api/connection.ts";
import { silence } from "#web/api/waiting-line.ts";
import { restoreLines, sendPending, takeFromCart } from "../cart/cart-store.ts";
import { landingPath } from "../checkout/landing-path.ts";
import { seenBill } from "../checkout/seen-bill.ts";
import { forgetOrderKey, hoursSince, writeDraft } from "../checkout/stored-draft.ts";
import { amend, readOutbox, stillWaiting, type WaitingOrder, writeOutbox } from "./outbox.ts";

/** Tabs need no lock: each may send the order, and its key makes one order of all their requests. */

const FIRST_RETRY = 5000;
const LONGEST_RETRY = MINUTE;
const BRIEF_WAIT = 3000;

let retryDelay = FIRST_RETRY;
let retryTimer: ReturnType<typeof setTimeout> | undefined;
let isSending = false;

export function within<Result>(call: Promise<Result>, delay = BRIEF_WAIT): Promise<Result | undefined> {
  return Promise.race([call, silence(delay)]);
}

export function isRefusal(reply: unknown): reply is ApiError {
  return reply instanceof ApiError && reply.status < 500 && ![UNREACHABLE, 408, 419].includes(reply.status);
}

/**
 * Undefined without a connection. Asking first means that an order made in a blackout is known never to have left,
 * and can be withdrawn on the spot. The cart's changes go before it, or they would put its lines back.
 */
export async function lookUp({ key }: WaitingOrder): Promise<{ order_url: string | null } | undefined> {
  const found = (await sendPending()) && (await attempt(findPlacedOrder(browserApi, key)));
  if (found && !(found instanceof ApiError)) return found;
  setConnectionDown(true);
  return undefined;
}

/** A first try must match the store's cart. An order that has waited no longer depends on it. */
export async function post(order: WaitingOrder, isFirstTry = false): Promise<OrderAnswer | ApiError> {
  const { bill, mayHaveArrived } = order;
  const lines = bill.quote.items.map(({ product, quantity }) => ({ product_id: product.id, quantity }));
  const body = {
    ...order.form,
    // The code is part of the bill that was agreed to.
    coupon: bill.quote.discount.discount?.code,
    expected_total: bill.total,
    expected_currency: bill.quote.currency,
    expected_bill: seenBill(bill),
    expected_user: order.userId,
    ...(isFirstTry
      ? { expected_lines: lines }
      : { lines, waited_ms: Math.max(0, Date.now() - order.confirmedAt) }),
  };
  amend(order, { mayHaveArrived: true });
  const reply = await attempt(placeOrder(browserApi, body, order.key));
  if (isRefusal(reply)) amend(order, { mayHaveArrived });
  return reply;
}

/** `isRepeated`: the order's key had placed some other order, so what was typed and the cart are still wanted. */
export function tidyAfter({ bill }: WaitingOrder, isRepeated: boolean): void {
  if (isRepeated) forgetOrderKey();
  else {
    writeDraft(null);
    takeFromCart(bill.quote.items);
  }
}

export function tellPlaced(order: WaitingOrder, path: string, isRepeated: boolean): void {
  const current = stillWaiting(order);
  if (!current) return;
  tidyAfter(order, isRepeated);
  writeOutbox({ placed: { path, isTooLate: Boolean(current.withdrawal) } });
}

function tellFound(order: WaitingOrder, url: string): void {
  const isRepeated = !stillWaiting(order)?.mayHaveArrived;
  tellPlaced(order, `${url}?${isRepeated ? "repeated" : "placed"}`, isRepeated);
}

/** False when the order needs another try. */
async function deliver(waiting: WaitingOrder): Promise<boolean> {
  const found = await lookUp(waiting);
  const order = stillWaiting(waiting);
  if (!found || !order || order.withdrawal) return false;
  if (found.order_url) tellFound(order, found.order_url);
  else if (order.question) return true;
  else if (hoursSince(order.confirmedAt) > UNASKED_WAIT_HOURS) amend(order, { question: {} });
  else {
    const reply = await post(order);
    if (!(reply instanceof ApiError)) tellPlaced(order, landingPath(reply), reply.repeated);
    else if (isRefusal(reply)) amend(order, { question: { ...reply.body, status: reply.status } });
    else return false;
  }
  return true;
}

/** The store is asked even about an order that never left, since another tab may be sending it just now. */
async function withdraw(waiting: WaitingOrder): Promise<void> {
  const asked = attempt(withdrawOrder(browserApi, waiting.key));
  const reply = await (waiting.mayHaveArrived ? asked : within(asked));
  const answer = reply instanceof ApiError ? undefined : reply;
  const order = stillWaiting(waiting);
  if (!order) return;
  if (answer?.order_url) return tellFound(order, answer.order_url);
  if (!answer && order.mayHaveArrived) return retryLater();
  // A shared cart's order has the sender's details, which no draft may keep. Its own draft is still there.
  if (order.form.shared_cart) forgetOrderKey();
  else writeDraft(order.form);
  if (order.withdrawal === "edit") restoreLines(order.bill.quote.items, order.bill.quote.currency);
  writeOutbox({ withdrawn: { errors: order.question?.errors } });
}

export function retryLater(): void {
  if (retryTimer || !readOutbox().order) return;
  retryTimer = setTimeout(moveOutbox, retryDelay);
  retryDelay = Math.min(2 * retryDelay, LONGEST_RETRY);
}

/** This tab makes one try at a time. A try that gives false is followed by another. */
export async function asOnlyTry(send: () => Promise<boolean>): Promise<void> {
  isSending = true;
  const isDone = await send().finally(() => {
    isSending = false;
  });
  if (isDone) retryDelay = FIRST_RETRY;
  else retryLater();
}

/** Takes the waiting order, if there is one, as far as it can go now. */
export async function moveOutbox(): Promise<void> {
  clearTimeout(retryTimer);
  retryTimer = undefined;
  const { order } = readOutbox();
  if (!order) return;
  // A withdrawal does not wait behind a request that hangs.
  if (order.withdrawal) await withdraw(order);
  else if (isSending) retryLater();
  else await asOnlyTry(() => deliver(order));
}
