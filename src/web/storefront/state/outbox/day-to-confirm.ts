import { dayAmong, type Offer, offerFor } from "../checkout/offer.ts";
import type { WaitingOrder } from "./outbox.ts";

/** The order's own day. While it asks anything, the next open one if its own has gone, so that one answer is enough. */
export function dayToConfirm(
  { form, question }: WaitingOrder,
  offers?: Record<string, Offer>,
): string | undefined {
  if (question?.next_day !== undefined) return question.next_day ?? undefined;
  if (!question || form.first_open_day) return form.delivery_day;
  return dayAmong(offerFor(form, offers), form.delivery_day) ?? form.delivery_day;
}
