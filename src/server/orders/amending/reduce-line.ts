import type { ReductionInput } from "#contract/admin/orders.ts";
import { type Attempt, once } from "#server/people/admin-requests/repeats.ts";
import type { Services } from "#server/platform/services/services.ts";
import { isOpen, latestCharge } from "../charges/open.ts";
import { startPayment } from "../charges/progress.ts";
import type { OrderRow } from "../records/tables.ts";
import { lockOrder } from "../records/write.ts";
import { amendOrder } from "./amend-order.ts";

export async function reduceLine(
  services: Services,
  attempt: Attempt,
  orderId: number,
  input: ReductionInput,
): Promise<void> {
  let toChargeAnew: OrderRow | undefined;
  await once(services.db, attempt, async (tx, author) => {
    const order = await lockOrder(tx, orderId);
    const hadOpenCharge = isOpen(await latestCharge(tx, order), order);
    const after = await amendOrder(tx, services, author, order, [
      {
        kind: "quantity",
        lineId: input.line_id,
        quantity: input.quantity,
        seen: input.expected_quantity,
        restock: input.restock ?? false,
        wasRefunded: input.already_refunded ?? false,
      },
    ]);
    if (hadOpenCharge) toChargeAnew = after;
  });
  // The old charge is no longer offered, but is still watched: paying it leaves a refund due.
  if (toChargeAnew) await startPayment(services, toChargeAnew, toChargeAnew.language);
}
