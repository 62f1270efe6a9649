import { isClosed, type OrderState } from "./order-states.ts";

/** An order's money, in its own currency. `paid` is its ledger's payments less its refunds. */
export interface Account {
  state: OrderState;
  total: number;
  paid: number;
  /** What the merchant's refunds have taken off the price, as for a missing item. */
  waived: number;
}

/** Why the merchant should look at a payment. */
export const PAYMENT_FLAGS = ["late", "short", "excess", "twice", "other_currency"] as const;
export type PaymentFlag = (typeof PAYMENT_FLAGS)[number];

function price({ state, total, waived }: Account): number {
  return state === "cancelled" ? 0 : total - waived;
}

/** What the buyer still owes. */
export function balanceDue(account: Account): number {
  return Math.max(0, price(account) - account.paid);
}

/** What the store owes back. */
export function refundDue(account: Account): number {
  return Math.max(0, account.paid - price(account));
}

/** Neither side owes anything. */
export function isSettled(account: Account): boolean {
  return account.paid === price(account);
}

export function isPaid(account: Account): boolean {
  return account.state !== "cancelled" && balanceDue(account) === 0;
}

/** Giving a paid order's buyer more back than was due to them lowers its price: they do not owe it again. */
export function waivedByRefund(before: Account, amount: number): number {
  return isPaid(before) ? Math.max(0, amount - refundDue(before)) : 0;
}

/** Whether that refund would leave goods to be handed over for nothing. */
export function refundGivesAway(before: Account, amount: number): boolean {
  return !isClosed(before.state) && price(before) > 0 && waivedByRefund(before, amount) >= price(before);
}

/** What is odd about `amount` arriving now, if anything. Another currency `counts` only with a rate. */
export function flagPayment(before: Account, amount: number, counts: boolean): PaymentFlag | null {
  if (!counts) return "other_currency";
  if (before.state === "cancelled") return "late";
  const due = balanceDue(before);
  if (due === 0) return "twice";
  // What a delivered order leaves unpaid is a debt, and is listed as one.
  if (amount < due) return before.state === "delivered" ? null : "short";
  return amount > due ? "excess" : null;
}
