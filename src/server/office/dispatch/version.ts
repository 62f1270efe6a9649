import type { OrderRow } from "#server/orders/records/tables.ts";

/** What a courier saw of an order. It is no hash, so that a report can tell which part has changed. */
export function deliveryVersion({ deliveryDay }: OrderRow, amendments: number): string {
  return `${amendments}/${deliveryDay ?? ""}`;
}
