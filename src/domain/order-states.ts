import type { Localized } from "./language.ts";

export const ORDER_STATES = [
  "pending",
  "confirmed",
  "preparing",
  "out_for_delivery",
  "delivered",
  "cancelled",
] as const;

export type OrderState = (typeof ORDER_STATES)[number];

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
