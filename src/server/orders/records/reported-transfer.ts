import type { OrderRow } from "./tables.ts";

/** What the buyer says that they have transferred, and the merchant has yet to confirm. */
export function amountReported(order: OrderRow): number {
  return order.reportedTransfer === null ? 0 : order.reportedAmount;
}

/** The order as its buyer knows it, who has paid whether or not the merchant has looked at the bank. */
export function withReportedTransfer(order: OrderRow): OrderRow {
  return { ...order, paid: order.paid + amountReported(order) };
}
