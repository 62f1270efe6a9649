import { CHANNEL_NAMES } from "#domain/orders/channels.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import type { OrderRow } from "#server/orders/records/tables.ts";
import type { Column } from "./sheet.ts";

export interface OrderHead extends Pick<OrderRow, "id" | "reference" | "channel"> {
  day: string;
}

export function headOf(order: Omit<OrderHead, "day">, at: Date): OrderHead {
  return { id: order.id, reference: order.reference, channel: order.channel, day: havanaDay(at) };
}

/** What the rows of both sheets start with. */
export const ORDER_COLUMNS: Column<{ head: OrderHead }>[] = [
  ["Fecha", "Date", "day", ({ head }) => head.day],
  ["Nº de pedido", "Order no.", "number", ({ head }) => head.id],
  ["Referencia", "Reference", "text", ({ head }) => head.reference],
  ["Canal", "Channel", "text", ({ head }, language) => CHANNEL_NAMES[head.channel][language]],
];
