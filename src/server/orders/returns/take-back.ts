import type { ReturnInput } from "#contract/admin/returns.ts";
import { showQuantity } from "#domain/catalog/quantity.ts";
import type { Language } from "#domain/text/language.ts";
import { restockReturned, writeOffStock } from "#server/catalog/inventory/reservations.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { amendOrder } from "../amending/amend-order.ts";
import { tellBuyer } from "../mail/tell.ts";
import { refundTenders } from "../payments/refund.ts";
import { reopenReplacedBy } from "../records/claims.ts";
import { logOrderChange, orderChanges } from "../records/log.ts";
import type { OrderRow } from "../records/tables.ts";
import { addAmendments, addHistory, updateOrder } from "../records/write.ts";
import { eraseIfSettled } from "../states/erasure.ts";
import { formatEntry } from "../views/present.ts";
import type { GoodsBack, ReturnPlan } from "./plan-return.ts";
import { planReturn } from "./plan-return.ts";

/** The lines stay as they were sold, as any cancelled order's do, and no sales figure counts them. */
async function voidSale(
  tx: Db,
  author: TeamAuthor,
  order: OrderRow,
  { returned }: ReturnPlan,
): Promise<OrderRow> {
  const signed = { orderId: order.id, userName: author.user.name, createdAt: author.at };
  // Before the stock, as in a counter sale: the triggers take their locks in this order at the commit.
  const voided = await updateOrder(tx, order.id, { state: "cancelled" });
  await restockReturned(
    tx,
    order.id,
    returned.filter(({ restock }) => restock),
    author.at,
  );
  await writeOffStock(
    tx,
    returned.filter(({ restock }) => !restock),
  );
  await addAmendments(
    tx,
    returned.map(({ productId, name, unit, quantity, restock, cost }) => ({
      ...signed,
      change: { kind: "return", item: { productId, name, unit, quantity }, isRestocked: restock, cost },
      subtotal: 0,
      discount: 0,
    })),
  );
  await addHistory(tx, { ...signed, state: "cancelled", author: "merchant" });
  if (order.replacesId) await reopenReplacedBy(tx, order.id);
  return voided;
}

/** Takes goods off a locked, delivered order, with the money that is handed back for them. It tells nobody. */
export async function refundGoods(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  order: OrderRow,
  input: GoodsBack & Pick<ReturnInput, "tenders">,
  language: Language,
): Promise<{ after: OrderRow; refunded: string }> {
  const plan = await planReturn(tx, order, input, language);
  const { changes, isVoid, returned } = plan;
  const isClaim = input.claimId !== undefined;
  const reduced = isVoid
    ? await voidSale(tx, author, order, plan)
    : await amendOrder(tx, services, author, order, { changes, language, isReturn: true, isClaim });
  const goods = returned.map(({ name, quantity, unit, restock }) => ({
    name,
    quantity: showQuantity(quantity, unit),
    restock,
  }));
  await logOrderChange(tx, author, order, orderChanges.goodsBack(goods, isVoid));
  const { after, handedBack } = await refundTenders(tx, services, author, reduced, input.tenders ?? []);
  return { after, refunded: handedBack.map((money) => formatEntry(order, money)).join(" + ") };
}

/** A return, of which the buyer gets one mail. */
export async function takeBack(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  order: OrderRow,
  input: ReturnInput,
  language: Language,
): Promise<void> {
  const { after, refunded } = await refundGoods(tx, services, author, order, input, language);
  await tellBuyer(tx, services, after, after.state === "cancelled" ? "voided" : "returned", { refunded });
  await eraseIfSettled(tx, after);
}
