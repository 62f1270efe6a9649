import type { OrderFlags } from "#domain/orders/order-states.ts";

type StatusColour = "red" | "green" | "blue" | "yellow" | "grey";

const BY_FLAG = [
  ["cancelled", "red"],
  ["final", "green"],
  ["paid", "blue"],
  ["initial", "yellow"],
] as const;

const BY_NAME = new Map<string, StatusColour>([
  ["completed", "green"],
  ["pending", "yellow"],
  ["processing", "blue"],
  ["cancelled", "red"],
]);

/** A status is its flags, of which the first that is set wins, or a bare name. */
export function statusColour(status: OrderFlags | string): StatusColour {
  return (
    (typeof status === "string" ? BY_NAME.get(status) : BY_FLAG.find(([flag]) => status[flag])?.[1]) ?? "grey"
  );
}
