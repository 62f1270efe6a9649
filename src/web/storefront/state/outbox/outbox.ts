import { useSyncExternalStore } from "react";
import type { OrderRefusal, Quote } from "#contract/checkout.ts";
import { readStored, writeStored } from "#web/browser/storage.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import type { Bill } from "../checkout/bill.ts";

/** Holds one order that has not been sent, or else the news of what became of it. All tabs share it. */

/** Browsers keep the outbox across releases: a change of shape needs a reader for the old one. */
export const OUTBOX_KEY = "outbox";

/** Why an order waits for its shopper and not for the connection. Without a status, it has only waited too long. */
export interface Question extends Partial<OrderRefusal> {
  status?: number;
  data?: Quote;
  /** When its day is not open: the next that is, if any. */
  next_day?: string | null;
}

export interface WaitingOrder {
  /** The Idempotency-Key, which keeps the order from being placed twice. */
  key: string;
  /** 0 for a guest. */
  userId: number;
  confirmedAt: number;
  form: FormValues;
  /** What the shopper agreed to. */
  bill: Bill;
  recipient: string;
  paymentName: string;
  /** A try got no answer, so only the store can say whether the order exists. */
  mayHaveArrived?: boolean;
  /** Once set, the order is never sent again. */
  withdrawal?: "drop" | "edit";
  question?: Question;
}

interface Outbox {
  order?: WaitingOrder;
  placed?: { path: string; isTooLate: boolean };
  withdrawn?: Pick<Question, "errors">;
}

const EMPTY: Outbox = {};
const listeners = new Set<() => void>();
let isFirstTry = false;
let last = { text: "null", outbox: EMPTY };

/** The same object for as long as nothing changes. */
export function readOutbox(): Outbox {
  const stored = readStored("localStorage", OUTBOX_KEY) as Outbox | null;
  const text = JSON.stringify(stored);
  const isDamaged = stored?.order && !Array.isArray(stored.order.bill?.quote?.items);
  if (text !== last.text) last = { text, outbox: !stored || isDamaged ? EMPTY : stored };
  return last.outbox;
}

/** The form stays on the screen while this tab gives its order a first try. */
export function setFirstTry(isUnderWay: boolean): void {
  isFirstTry = isUnderWay;
  for (const listener of listeners) listener();
}

export function useIsFirstTry(): boolean {
  return useSyncExternalStore(
    watchOutbox,
    () => isFirstTry,
    () => false,
  );
}

export function writeOutbox(outbox: Outbox | null): void {
  writeStored("localStorage", OUTBOX_KEY, outbox);
  for (const listener of listeners) listener();
}

/** The order as it is now, since another tab may have changed or finished it. */
export function stillWaiting({ key }: WaitingOrder): WaitingOrder | undefined {
  const { order } = readOutbox();
  return order?.key === key ? order : undefined;
}

export function amend(order: WaitingOrder, changes: Partial<WaitingOrder>): void {
  const current = stillWaiting(order);
  if (current) writeOutbox({ order: { ...current, ...changes } });
}

export function watchOutbox(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", listener);
  };
}

export function useOutbox(): Outbox {
  return useSyncExternalStore(watchOutbox, readOutbox, () => EMPTY);
}
