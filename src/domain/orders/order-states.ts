import type { Localized } from "../text/language.ts";

export const ORDER_STATES = [
  "pending",
  "confirmed",
  "preparing",
  "out_for_delivery",
  "delivered",
  "cancelled",
] as const;

export type OrderState = (typeof ORDER_STATES)[number];

/** The ways forward. An order picked up at the store is never out for delivery. */
export const NEXT_STATES: Record<OrderState, OrderState[]> = {
  pending: ["confirmed", "cancelled"],
  confirmed: ["preparing", "cancelled"],
  preparing: ["out_for_delivery", "delivered", "cancelled"],
  out_for_delivery: ["delivered", "cancelled"],
  delivered: [],
  cancelled: [],
};

export function isClosed(state: OrderState): state is "delivered" | "cancelled" {
  return NEXT_STATES[state].length === 0;
}

/** Until preparation starts. */
export function buyerCanCancel(state: OrderState): boolean {
  return state === "pending" || state === "confirmed";
}

export const ORDER_STATE_NAMES: Record<OrderState, Localized> = {
  pending: { es: "Pendiente", en: "Pending" },
  confirmed: { es: "Confirmado", en: "Confirmed" },
  preparing: { es: "En preparación", en: "Being prepared" },
  out_for_delivery: { es: "En camino", en: "Out for delivery" },
  delivered: { es: "Entregado", en: "Delivered" },
  cancelled: { es: "Cancelado", en: "Cancelled" },
};

export interface OrderFlags {
  initial: boolean;
  paid: boolean;
  final: boolean;
  cancelled: boolean;
}

export function orderFlags(state: OrderState, isPaid: boolean): OrderFlags {
  return {
    initial: state === "pending" && !isPaid,
    paid: isPaid,
    final: state === "delivered",
    cancelled: state === "cancelled",
  };
}

/** Who or what moved an order to a state. */
export const CHANGE_AUTHORS = ["buyer", "merchant", "payment", "expiry"] as const;
export type ChangeAuthor = (typeof CHANGE_AUTHORS)[number];

/** The store has confirmed it, and it has not been cancelled. */
export function isAccepted(state: OrderState): boolean {
  return state !== "pending" && state !== "cancelled";
}
