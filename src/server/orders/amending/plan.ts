import type { OrderChange } from "#contract/admin/amendments.ts";
import type { Demand } from "#domain/catalog/demand.ts";
import { demandOf } from "#domain/catalog/demand.ts";
import { showQuantity } from "#domain/catalog/quantity.ts";
import { isVoucherCode } from "#domain/money/codes.ts";
import { lineTotal } from "#domain/money/money.ts";
import { isOverweight, isPaidUp, waivedExtraAfter } from "#domain/orders/amendment.ts";
import { shareDiscount } from "#domain/orders/discount-shares.ts";
import type { Bill, DiscountBasis, Goods } from "#domain/orders/line-reduction.ts";
import { basisOfReturn, fixedBasis, reduceBill } from "#domain/orders/line-reduction.ts";
import { haveOwnDiscounts, withOwnDiscounts } from "#domain/orders/own-discounts.ts";
import { MAX_ORDER_LINES } from "#domain/store/limits.ts";
import type { Language, Localized } from "#domain/text/language.ts";
import { inLanguage } from "#domain/text/language.ts";
import type { FieldChange } from "#server/people/change-log/tables.ts";
import type { Refusal } from "#server/platform/http/refusal.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { withReportedTransfer } from "../records/reported-transfer.ts";
import type { Amendment, OrderLineRow, OrderRow } from "../records/tables.ts";
import { describeAmendment } from "../views/amendment-text.ts";
import type { OrderParts } from "../views/parts.ts";
import { goodsAsPlaced } from "../views/parts.ts";
import type { DeliveryFields } from "./change-delivery.ts";
import { changeDelivery } from "./change-delivery.ts";
import { changeLines, type Scene } from "./change-lines.ts";
import { amendMessages } from "./messages.ts";

/** An order as its changes would leave it. */
export interface Plan {
  fields: DeliveryFields & Pick<OrderRow, "subtotal" | "discount" | "total" | "waived" | "waivedExtra">;
  lines: OrderLineRow[];
  amendments: (Goods & { change: Amendment })[];
  /** For the change log. */
  logged: FieldChange[];
  /** What comes off the lines and is not there to go back on sale. */
  writtenOff: { lineId: number; productId: number }[];
}

export interface Amending extends Pick<Scene, "offers" | "language" | "isReturn" | "isClaim"> {
  changes: OrderChange[];
  chargesExtra: boolean;
}

export function productsNamed(changes: OrderChange[]): number[] {
  return changes.flatMap((change) => ("product_id" in change ? (change.product_id ?? []) : []));
}

/** What one line's demand gains, or loses, by product. */
export function demandChange(before: OrderLineRow | undefined, after: OrderLineRow | undefined): Demand {
  const change = demandOf(after ? [after] : []);
  for (const [id, quantity] of demandOf(before ? [before] : []))
    change.set(id, (change.get(id) ?? 0) - quantity);
  return change;
}

function loggedChange(change: Amendment, order: OrderRow, line: OrderLineRow | undefined): FieldChange {
  if (line && change.kind === "reduction" && !change.combo) {
    const field = { es: line.name.es, en: inLanguage(line.name, "en") };
    return {
      field,
      from: showQuantity(line.quantity, line.unit),
      to: showQuantity(line.quantity - change.item.quantity, line.unit),
    };
  }
  const text = (language: Language): string => describeAmendment(change, order.currency, language);
  return { field: { es: "Cambio", en: "Change" }, from: null, to: { es: text("es"), en: text("en") } };
}

const totalOf = (lines: OrderLineRow[]): number => lines.reduce((sum, { total }) => sum + total, 0);

/** What the scales added to the lines that are over the tolerance. Only a waiver lets such a line be saved. */
function worthOfUnagreed(lines: OrderLineRow[]): number {
  return lines.reduce(
    (sum, { quantity, agreedWeight: agreed, unitPrice, total }) =>
      agreed !== null && isOverweight(quantity, agreed) ? sum + total - lineTotal(unitPrice, agreed) : sum,
    0,
  );
}

/** What amendments have added to the price through these lines' products, and is still there. */
function gainedBy(lines: OrderLineRow[], amendments: OrderParts["amendments"]): number {
  const gain = amendments.reduce((sum, { change, subtotal, discount }) => {
    const item = "replacement" in change ? change.replacement : "item" in change ? change.item : undefined;
    return lines.some(({ productId }) => productId === item?.productId) ? sum - subtotal + discount : sum;
  }, 0);
  return Math.max(0, gain);
}

function discountBasis(
  order: OrderRow,
  { lines, amendments }: OrderParts,
  amending: Amending,
): DiscountBasis {
  const asPlaced = goodsAsPlaced(order, amendments);
  if (isVoucherCode(order.coupon)) return fixedBasis(asPlaced.discount);
  if (order.state !== "delivered") return asPlaced;
  // A dearer delivery can be waived too, and is no part of the goods.
  const gained = lines.reduce((sum, line) => sum + gainedBy([line], amendments), 0);
  const extra = Math.min(order.waivedExtra, gained);
  const named = lines.filter(({ id }) =>
    amending.changes.some((change) => "line_id" in change && change.line_id === id),
  );
  return basisOfReturn(order, asPlaced, extra, amending.isClaim ? gainedBy(named, amendments) : extra);
}

/** Applies the changes in turn, and refuses the first that cannot be made. It touches no database. */
export function planAmendment(order: OrderRow, parts: OrderParts, amending: Amending): Plan {
  const isByLine = haveOwnDiscounts(parts.lines);
  const basisFor = (lines: OrderLineRow[]): DiscountBasis =>
    isByLine
      ? fixedBasis(withOwnDiscounts(lines).reduce((sum, { discount }) => sum + discount, 0))
      : discountBasis(order, parts, amending);
  const account = withReportedTransfer(order);
  const waivesRise = isPaidUp(account) && !amending.chargesExtra;
  const start: Bill = { ...account, waived: order.waived - order.waivedExtra };
  const { beneficiary, shippingMethod, province, municipality, address, shipping } = order;
  const record: Pick<Plan, "amendments" | "logged" | "writtenOff"> = {
    amendments: [],
    logged: [],
    writtenOff: [],
  };
  let delivery: DeliveryFields = { beneficiary, shippingMethod, province, municipality, address, shipping };
  let [bill, lines] = [start, parts.lines];

  for (const [position, change] of amending.changes.entries()) {
    const refuse = (field: string, text: Localized): Refusal =>
      fieldRefusal(`changes.${position}.${field}`, text);
    const step = {
      lines,
      delivery,
      ...(change.kind === "recipient" || change.kind === "address" || change.kind === "shipping"
        ? changeDelivery(delivery, change, refuse)
        : changeLines({ ...amending, orderId: order.id, lines, waivesRise, refuse }, change)),
    };
    const lineIn = (some: OrderLineRow[]): OrderLineRow | undefined =>
      some.find(({ id }) => "line_id" in change && id === change.line_id);
    if ("restock" in change && change.restock === false)
      for (const [productId, gain] of demandChange(lineIn(lines), lineIn(step.lines)))
        if (gain < 0) record.writtenOff.push({ lineId: change.line_id, productId });

    const shipped = { ...bill, total: bill.total - delivery.shipping + step.delivery.shipping };
    const wasRefunded = change.kind === "quantity" && change.already_refunded;
    const next = reduceBill(shipped, basisFor(step.lines), totalOf(lines) - totalOf(step.lines), wasRefunded);
    if (!Number.isSafeInteger(next.subtotal + step.delivery.shipping))
      throw refuse("quantity", amendMessages.tooLarge);
    if (step.amendment) {
      const lost = { subtotal: bill.subtotal - next.subtotal, discount: bill.discount - next.discount };
      record.amendments.push({ change: step.amendment, ...lost });
      record.logged.push(loggedChange(step.amendment, order, lineIn(lines)));
    }
    [bill, lines, delivery] = [next, step.lines, step.delivery];
  }
  if (lines.length === 0) throw fieldRefusal("changes", amendMessages.emptyOrder);
  if (lines.length > MAX_ORDER_LINES) throw fieldRefusal("changes", amendMessages.tooManyLines);

  const { subtotal, discount, total } = bill;
  // The total may dip between two changes, which must not cost the buyer what a refund took off the price.
  const wasAnyRefunded = amending.changes.some(
    (change) => change.kind === "quantity" && change.already_refunded,
  );
  const waived = wasAnyRefunded ? bill.waived : Math.min(start.waived, total);
  const extra = waivedExtraAfter(start, { ...bill, waived }, order.waivedExtra, waivesRise);
  // Or a weight that nobody agreed to would be paid for with what is due back for other goods.
  const unagreed = total - reduceBill(bill, basisFor(lines), worthOfUnagreed(lines)).total;
  // Nor may a claim be paid with what the store gave away on other goods: the buyer did pay for these.
  const claimed = parts.lines.filter((line) => !lines.includes(line));
  const elsewhere = amending.isClaim ? order.waivedExtra - gainedBy(claimed, parts.amendments) : 0;
  const waivedExtra = Math.max(extra, Math.min(Math.max(unagreed, elsewhere), total - waived));
  return {
    ...record,
    fields: { ...delivery, subtotal, discount, total, waived: waived + waivedExtra, waivedExtra },
    lines: isByLine ? withOwnDiscounts(lines) : shareDiscount(lines, discount),
  };
}
