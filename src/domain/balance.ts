import type { OrderState } from "./order-states.ts";

/** An order's money, in its own currency. `paid` is its ledger's payments less its refunds. */
export interface Account {
  state: OrderState;
  total: number;
  paid: number;
}

/** Why the merchant should look at a payment. */
export const PAYMENT_FLAGS = ["late", "short", "excess", "twice", "other_currency"] as const;
export type PaymentFlag = (typeof PAYMENT_FLAGS)[number];

function price({ state, total }: Account): number {
  return state === "cancelled" ? 0 : total;
}

/** What the buyer still owes. */
export function balanceDue(account: Account): number {
  return Math.max(0, price(account) - account.paid);
}

/** What the store owes back. */
export function refundDue(account: Account): number {
  return Math.max(0, account.paid - price(account));
}

export function isPaid({ state, total, paid }: Account): boolean {
  return state !== "cancelled" && paid >= total;
}

/** What is odd about `amount` arriving now, if anything. */
export function flagPayment(before: Account, amount: number, isOrderCurrency: boolean): PaymentFlag | null {
  if (!isOrderCurrency) return "other_currency";
  if (before.state === "cancelled") return "late";
  const due = balanceDue(before);
  if (due === 0) return "twice";
  return amount < due ? "short" : amount > due ? "excess" : null;
}
