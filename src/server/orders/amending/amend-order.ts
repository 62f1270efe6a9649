import { demandOf } from "#domain/catalog/demand.ts";
import { lineTotal } from "#domain/money/money.ts";
import { isPaid } from "#domain/orders/balance.ts";
import { shareDiscount } from "#domain/orders/discount-shares.ts";
import { type Bill, type Goods, reduceBill } from "#domain/orders/line-reduction.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import { releaseStock, writeOffStock } from "#server/catalog/inventory/reservations.ts";
import { lockProducts } from "#server/catalog/products/write.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { tellBuyer } from "../mail/tell.ts";
import { logOrderChange, orderChanges } from "../records/log.ts";
import { orderMessages } from "../records/messages.ts";
import type { OrderLineRow, OrderRow } from "../records/tables.ts";
import { addReduction, saveLines, updateOrder } from "../records/write.ts";
import { changeOrderState } from "../states/transitions.ts";
import { goodsAsPlaced, readOrderParts } from "../views/parts.ts";

/** Lowers a line's quantity, at the line's own price. Zero removes the line. */
interface QuantityChange {
  kind: "quantity";
  lineId: number;
  quantity: number;
  /** The quantity that the author saw on the line. */
  seen: number;
  /** Whether the units go back on sale. If not, they were never there. */
  restock: boolean;
  /** An earlier refund was for these units, so it is not due again. */
  wasRefunded: boolean;
}

export type OrderChange = QuantityChange;

/** An order as the changes so far have left it. */
interface Amended {
  bill: Bill;
  lines: OrderLineRow[];
}

async function changeQuantity(
  tx: Db,
  author: TeamAuthor,
  { order, asPlaced }: { order: OrderRow; asPlaced: Goods },
  { bill, lines }: Amended,
  { lineId, quantity, seen, restock, wasRefunded }: QuantityChange,
): Promise<Amended> {
  const line = lines.find(({ id }) => id === lineId);
  if (line?.quantity !== seen) throw new Refusal(409, orderMessages.lineChanged);
  if (quantity >= line.quantity) throw fieldRefusal("quantity", orderMessages.notFewer(line.quantity));
  if (quantity === 0 && lines.length === 1) throw fieldRefusal("quantity", orderMessages.lastLine);

  const left = { ...line, quantity, total: lineTotal(line.unitPrice, quantity) };
  const reduced = reduceBill(bill, asPlaced, line.total - left.total, wasRefunded);
  const gone = { ...line, quantity: line.quantity - quantity };
  await (restock ? releaseStock(tx, order.id, [gone], author.at) : writeOffStock(tx, [gone]));
  await addReduction(tx, {
    orderId: order.id,
    productId: line.productId,
    name: line.name,
    units: gone.quantity,
    subtotal: bill.subtotal - reduced.subtotal,
    discount: bill.discount - reduced.discount,
    isRestocked: restock,
    userName: author.user.name,
    createdAt: author.at,
  });
  await logOrderChange(tx, author, order, orderChanges.reduction(line.name, line.quantity, quantity));
  return { bill: reduced, lines: lines.flatMap((each) => (each !== line ? each : quantity > 0 ? left : [])) };
}

/** The only place that changes a placed order's lines, with its stock, totals, log and mail. The order is locked. */
export async function amendOrder(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  order: OrderRow,
  changes: OrderChange[],
): Promise<OrderRow> {
  if (isClosed(order.state)) throw new Refusal(409, orderMessages.closed(order.reference));
  const { lines, reductions } = (await readOrderParts(tx, [order.id]))(order.id);
  const asPlaced = goodsAsPlaced(order, reductions);
  // All at once: one change at a time would take them out of order, and could deadlock with a checkout.
  await lockProducts(tx, [...demandOf(lines).keys()]);

  let amended: Amended = { bill: order, lines };
  for (const change of changes)
    amended = await changeQuantity(tx, author, { order, asPlaced }, amended, change);

  const { subtotal, discount, total, waived } = amended.bill;
  await saveLines(tx, lines, shareDiscount(amended.lines, discount));
  let after = await updateOrder(tx, order.id, { subtotal, discount, total, waived });
  if (after.state === "pending" && isPaid(after))
    after = await changeOrderState(tx, services, after, "confirmed", "payment");
  await tellBuyer(tx, services, after, "reduced");
  return after;
}
