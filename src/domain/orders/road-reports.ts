/** What a courier reports from the road, perhaps long after, and how it fits the order by then. */

import { MINUTE } from "../time/durations.ts";
import { isClosed, type OrderState } from "./order-states.ts";
import { isStepBack } from "./order-steps.ts";

export const REPORT_KINDS = ["out_for_delivery", "collected", "delivered", "missed"] as const;
export type ReportKind = (typeof REPORT_KINDS)[number];

export const REPORT_OUTCOMES = ["recorded", "office_told", "outdated"] as const;

/** Why the office should look at a report. What is odd about an amount is its ledger entry's flag. */
export const REPORT_CONFLICTS = [
  "cancelled",
  "unconfirmed",
  "reassigned",
  "moved",
  "amended",
  "delivered_by_other",
  "odd_rate",
  "receipt_taken",
  "till_closed",
] as const;
export type ReportConflict = (typeof REPORT_CONFLICTS)[number];

/** A corrected time is late by as long as its request took to arrive. */
const TIME_IN_TRANSIT = 2 * MINUTE;

/**
 * The phone's clock is trusted only for how long the report waited. A wait that cannot be true means that the
 * clock was set meanwhile, so all that is known is when the report came.
 */
export function correctedTime(phone: { happened: Date; sent: Date }, earliest: Date, now: Date): Date {
  const time = new Date(now.getTime() - (phone.sent.getTime() - phone.happened.getTime()));
  if (time > now || time.getTime() < earliest.getTime() - TIME_IN_TRANSIT) return now;
  return time < earliest ? earliest : time;
}

interface Plan {
  day: string | null;
  amendments: number;
}

/** What a courier saw of an order. It is no hash, so that a report can tell which part has changed. */
export function deliveryVersion({ day, amendments }: Plan): string {
  return `${amendments}/${day ?? ""}`;
}

/** An order as a report finds it. */
export interface Standing extends Plan {
  state: OrderState;
  missedAt: Date | null;
  isReassigned: boolean;
  isDeliveredByOther: boolean;
  history: { state: OrderState; createdAt: Date }[];
}

export function conflictsOf(kind: ReportKind, order: Standing, version?: string): ReportConflict[] {
  if (order.state === "cancelled") return ["cancelled"];
  const isAtDoor = kind === "collected" || kind === "delivered";
  if (order.state === "delivered" && !isAtDoor) return [];
  const [amendments, day] = (version ?? deliveryVersion(order)).split("/");
  const found: Partial<Record<ReportConflict, boolean>> = {
    unconfirmed: order.state === "pending",
    reassigned: order.isReassigned,
    moved: order.day !== null && order.day !== day,
    amended: isAtDoor && String(order.amendments) !== amendments,
    delivered_by_other: kind === "delivered" && order.isDeliveredByOther,
  };
  return REPORT_CONFLICTS.filter((conflict) => found[conflict]);
}

/** Leaving the store and finding nobody home say where the order is, which a later step knows better. */
export function isOvertaken(kind: "out_for_delivery" | "missed", order: Standing, at: Date): boolean {
  if (isClosed(order.state) || (order.missedAt && (kind === "missed" || order.missedAt > at))) return true;
  return order.history.some(({ state, createdAt }, position) =>
    kind === "missed"
      ? state === "out_for_delivery" && createdAt.getTime() > at.getTime() + TIME_IN_TRANSIT
      : isStepBack(order.history[position - 1]?.state, state) && createdAt > at,
  );
}
