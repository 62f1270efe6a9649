import type { Order } from "#contract/orders.ts";
import type { OrderPayment } from "#contract/payments.ts";
import type { PaymentTexts } from "./texts.ts";

type Tone = "error" | "info" | "success";
type Amounts = "due" | "dueFormatted" | "paid" | "paidFormatted" | "refundDue" | "refundDueFormatted";

const TONES: Partial<Record<OrderPayment["status"], Tone>> = {
  paid: "success",
  failed: "error",
  unavailable: "error",
};

/** What to tell a buyer about their payment. The order's state counts too, or the text would go stale. */
export function paymentStanding(
  order: Pick<Order, "is_expired"> & { status: Pick<Order["status"], "code"> },
  payment: Pick<OrderPayment, "status" | Amounts>,
  t: PaymentTexts,
): { tone: Tone; text: string } {
  const { status, due, paid } = payment;
  const state = order.status.code;
  // Cash taken at the door may not be in the ledger yet, so the amount is named and not asked for.
  const isUnrecorded = state === "delivered" && due > 0;
  const isFree = status === "paid" && paid === 0;
  const sentences = [
    state === "pending" && ["waiting", "failed", "unavailable"].includes(status) && t.reserved,
    isUnrecorded ? t.unrecorded(payment.dueFormatted) : isFree ? t.nothingDue : t.statuses[status],
    status === "paid" && state !== "delivered" && t.followHere,
    order.is_expired && t.expired,
    paid > 0 && due > 0 && t.paidSoFar(payment.paidFormatted),
    payment.refundDue > 0 && t.refundDue(payment.refundDueFormatted),
  ];
  return { tone: TONES[status] ?? "info", text: sentences.filter(Boolean).join(" ") };
}
