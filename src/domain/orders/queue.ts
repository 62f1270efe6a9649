import type { DeliveryMethod } from "./channels.ts";
import { isClosed, NEXT_STATES, type OrderState } from "./order-states.ts";

/** The tabs with work to do, in the order that an order passes through them. */
export const WORK_TABS = ["new", "pack", "deliver", "owing"] as const;
export type WorkTab = (typeof WORK_TABS)[number];

export const QUEUE_TABS = [...WORK_TABS, "all"] as const;
export type QueueTab = (typeof QUEUE_TABS)[number];

/** What can be done to several orders at once. */
export const QUEUE_ACTIONS = ["confirm", "pack", "send", "deliver", "assign", "cancel"] as const;
export type QueueAction = (typeof QUEUE_ACTIONS)[number];

export const STATE_AFTER: Record<Exclude<QueueAction, "assign">, OrderState> = {
  confirm: "confirmed",
  pack: "preparing",
  send: "out_for_delivery",
  deliver: "delivered",
  cancel: "cancelled",
};

export interface Queued {
  status: { code: OrderState };
  shipping_method: DeliveryMethod;
  /** One of its lines is still an estimate. */
  is_unweighed: boolean;
}

/** Goods that nobody has weighed are not packed, so only the order's own screen sends them out. */
export function canTake(action: QueueAction, { status, shipping_method, is_unweighed }: Queued): boolean {
  const goesOut = shipping_method === "home_shipping";
  if (action === "assign") return goesOut && !isClosed(status.code);
  if (!NEXT_STATES[status.code].includes(STATE_AFTER[action])) return false;
  if (action === "send") return goesOut && !is_unweighed;
  return action !== "pack" || !is_unweighed;
}

export type NextStep = "check" | "confirm" | "pack" | "send" | "deliver" | "collect" | "refund";

/** The one thing that an order waits for, if it waits for any. */
export function nextStepOf(
  order: Queued & { reported_transfer: string | null; due: number; refundDue: number },
): NextStep | undefined {
  const state = order.status.code;
  if (order.reported_transfer !== null) return "check";
  if (state === "pending") return "confirm";
  if (state === "confirmed" || (state === "preparing" && order.is_unweighed)) return "pack";
  if (!isClosed(state)) return canTake("send", order) ? "send" : "deliver";
  if (order.due > 0) return "collect";
  return order.refundDue > 0 ? "refund" : undefined;
}
