import { eq } from "drizzle-orm";
import type { ReductionInput } from "#contract/admin/orders.ts";
import { isPaid } from "#domain/orders/balance.ts";
import { reduceBill } from "#domain/orders/line-reduction.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import { releaseUnits } from "#server/catalog/inventory/release.ts";
import { type Attempt, once } from "#server/people/admin-requests/repeats.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { startPayment } from "../charges/next-step.ts";
import { isOpen, latestCharge } from "../charges/open.ts";
import { tellBuyer } from "../mail/to-buyer.ts";
import { logOrderChange, orderChanges } from "../records/log.ts";
import { orderMessages } from "../records/messages.ts";
import { type OrderLineRow, type OrderRow, orderLines, orderReductions } from "../records/tables.ts";
import { changeOrderState, lockOrder, updateOrder } from "../states/transitions.ts";
import { goodsAsPlaced, readOrderParts } from "../views/parts.ts";

function lineToReduce(order: OrderRow, lines: OrderLineRow[], input: ReductionInput): OrderLineRow {
  if (isClosed(order.state)) throw new Refusal(409, orderMessages.closed(order.reference));
  const line = lines.find(({ id }) => id === input.line_id);
  if (line?.quantity !== input.expected_quantity) throw new Refusal(409, orderMessages.lineChanged);
  if (input.quantity >= line.quantity) throw fieldRefusal("quantity", orderMessages.notFewer(line.quantity));
  if (input.quantity === 0 && lines.length === 1) throw fieldRefusal("quantity", orderMessages.lastLine);
  return line;
}

async function takeOff(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  order: OrderRow,
  input: ReductionInput,
): Promise<OrderRow> {
  const { lines, reductions } = (await readOrderParts(tx, [order.id]))(order.id);
  const line = lineToReduce(order, lines, input);
  const { quantity, restock = false } = input;
  const units = line.quantity - quantity;
  const bill = reduceBill(
    order,
    goodsAsPlaced(order, reductions),
    units * line.unitPrice,
    input.already_refunded,
  );

  // A removed line leaves no row, so it is not sold, rated or ordered again.
  const thisLine = eq(orderLines.id, line.id);
  await (quantity === 0 ? tx.delete(orderLines) : tx.update(orderLines).set({ quantity })).where(thisLine);
  if (restock && line.productId !== null) await releaseUnits(tx, order.id, line.productId, units, author.at);
  await tx.insert(orderReductions).values({
    orderId: order.id,
    productId: line.productId,
    name: line.name,
    units,
    subtotal: order.subtotal - bill.subtotal,
    discount: order.discount - bill.discount,
    isRestocked: restock,
    userName: author.user.name,
    createdAt: author.at,
  });

  let after = await updateOrder(tx, order.id, bill);
  if (after.state === "pending" && isPaid(after))
    after = await changeOrderState(tx, services, after, "confirmed", "payment");
  await tellBuyer(tx, services, after, "reduced");
  await logOrderChange(tx, author, order, orderChanges.reduction(line.name, line.quantity, quantity));
  return after;
}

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
    const after = await takeOff(tx, services, author, order, input);
    if (hadOpenCharge) toChargeAnew = after;
  });
  // The old charge is no longer offered, but is still watched: paying it leaves a refund due.
  if (toChargeAnew) await startPayment(services, toChargeAnew, toChargeAnew.language);
}
