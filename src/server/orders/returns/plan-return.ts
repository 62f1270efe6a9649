import type { ChangeOf } from "#contract/admin/amendments.ts";
import type { ReturnedGoods } from "#contract/admin/returns.ts";
import type { Quantity } from "#domain/catalog/quantity.ts";
import { fitsUnit, fromThousandths, showQuantity, toThousandths } from "#domain/catalog/quantity.ts";
import type { Account } from "#domain/orders/balance.ts";
import { isOpenClaim, unclaimedOf } from "#domain/orders/claims.ts";
import type { Language, Localized } from "#domain/text/language.ts";
import { inLanguage } from "#domain/text/language.ts";
import { soldAsMessages } from "#server/catalog/products/sold-as-messages.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { amendMessages } from "../amending/messages.ts";
import { planAmendment } from "../amending/plan.ts";
import { readChangedUnits } from "../records/changed-units.ts";
import { readClaims } from "../records/claims.ts";
import { orderMessages } from "../records/messages.ts";
import type { ClaimRow, OrderLineRow, OrderRow } from "../records/tables.ts";
import { readOrderParts } from "../views/parts.ts";
import { returnMessages } from "./messages.ts";

/** With `claimId`, the goods are that claim's. They need not come back, and the sale stands even if they were all of it. */
export type GoodsBack = Omit<ReturnedGoods, "version"> & { claimId?: number };

/** A return as it would be made. */
export interface ReturnPlan {
  /** The lines that something comes back of, each with that quantity. */
  returned: (OrderLineRow & { restock: boolean })[];
  /** The same, as `amendOrder` takes it. */
  changes: ChangeOf<"quantity">[];
  isVoid: boolean;
  /** The order's money afterwards, before any refund. */
  account: Account & Pick<OrderRow, "waivedExtra" | "discount">;
}

function readReturned(
  sold: OrderLineRow[],
  claims: ClaimRow[],
  { lines, claimId }: GoodsBack,
  language: Language,
): (ReturnPlan["returned"][number] & { position: number; left: Quantity })[] {
  return lines.flatMap(({ line_id, restock = true, ...given }, position) => {
    const refuse = (field: string, text: Localized): Refusal =>
      fieldRefusal(`lines.${position}.${field}`, text);
    const line = sold.find(({ id }) => id === line_id);
    if (!line) throw refuse("line_id", amendMessages.unknownLine);
    if (lines.findIndex((other) => other.line_id === line_id) < position)
      throw refuse("line_id", returnMessages.lineTwice);
    const [name, quantity] = [inLanguage(line.name, language), toThousandths(given.quantity)];
    // Nothing tells whether a return's units are the very ones that the buyer has claimed. Two claims share none.
    if (quantity > 0 && !claimId && claims.some((claim) => claim.lineId === line.id && isOpenClaim(claim)))
      throw refuse("quantity", returnMessages.claimFirst(name));
    const most = unclaimedOf(line, claims);
    if (quantity > most) {
      const text = most < line.quantity ? returnMessages.restReplaced : returnMessages.moreThanSold;
      throw refuse("quantity", text(name, showQuantity(most, line.unit)));
    }
    if (!fitsUnit(quantity, line.unit)) throw refuse("quantity", soldAsMessages.notWhole(name, quantity));
    return quantity === 0 ? [] : { ...line, quantity, restock, position, left: line.quantity - quantity };
  });
}

/** Refuses a return that cannot be made. It writes nothing, but locks the products, whose units it reads. */
export async function planReturn(
  tx: Db,
  order: OrderRow,
  goods: GoodsBack,
  language: Language,
): Promise<ReturnPlan> {
  if (order.state !== "delivered") throw new Refusal(409, orderMessages.notDelivered(order.reference));
  const parts = (await readOrderParts(tx, [order.id]))(order.id);
  const otherClaims = (await readClaims(tx, order.id)).filter(({ id }) => id !== goods.claimId);
  const returned = readReturned(parts.lines, otherClaims, goods, language);
  if (returned.length === 0) throw fieldRefusal("lines", returnMessages.nothingChosen);

  const inOtherUnit = await readChangedUnits(tx, parts.lines);
  for (const line of returned) {
    const item = line.restock && inOtherUnit(line);
    if (item)
      throw fieldRefusal(
        `lines.${line.position}.restock`,
        returnMessages.unitChanged(inLanguage(item.name, language)),
      );
  }

  const { already_refunded } = goods;
  const changes = returned.map(({ id, left, restock }) => ({
    kind: "quantity" as const,
    line_id: id,
    quantity: fromThousandths(left),
    restock,
    already_refunded,
  }));
  const isClaim = goods.claimId !== undefined;
  const isVoid = !isClaim && returned.filter(({ left }) => left === 0).length === parts.lines.length;
  const after = isVoid
    ? { state: "cancelled" as const }
    : planAmendment(order, parts, { changes, language, chargesExtra: false, isClaim }).fields;
  return { returned, changes, isVoid, account: { ...order, ...after } };
}
