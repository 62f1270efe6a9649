import type { AmendmentInput, OrderChange } from "#contract/admin/amendments.ts";
import { takenBy } from "#domain/catalog/demand.ts";
import { formatTotal } from "#domain/money/money.ts";
import { isPaid } from "#domain/orders/balance.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import type { Language } from "#domain/text/language.ts";
import { lockWithParts, productsById } from "#server/catalog/products/sellable.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { tellBuyer } from "../mail/tell.ts";
import { logOrderChange, orderChanges } from "../records/log.ts";
import { orderMessages } from "../records/messages.ts";
import type { OrderRow } from "../records/tables.ts";
import { addAmendments, saveLines, updateOrder } from "../records/write.ts";
import { changeOrderState } from "../states/transitions.ts";
import { readOrderParts } from "../views/parts.ts";
import { amendMessages } from "./messages.ts";
import { termsOfOrder } from "./order-terms.ts";
import { planAmendment, productsNamed } from "./plan.ts";
import { giveBack, refuseOverMax, takeMore } from "./stock.ts";

export interface Amend extends Partial<Omit<AmendmentInput, "version">> {
  changes: OrderChange[];
  /** Of the product names in a refusal. */
  language: Language;
  /** The changes are goods that come back of a delivered order. `takeBack` logs and tells that, with the refund. */
  isReturn?: boolean;
  /** That return answers a claim. */
  isClaim?: boolean;
}

/** The only place that changes a placed order's lines, with its stock, totals, log and mail. The order is locked. */
export async function amendOrder(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  order: OrderRow,
  {
    changes,
    language,
    charge_extra = false,
    correct_stock = false,
    expected_total,
    isReturn = false,
    isClaim,
  }: Amend,
): Promise<OrderRow> {
  if (isClosed(order.state) && !isReturn) throw new Refusal(409, orderMessages.closed(order.reference));
  const parts = (await readOrderParts(tx, [order.id]))(order.id);
  const named = productsNamed(changes);
  const terms = named.length > 0 ? await termsOfOrder(tx, order, author.at) : undefined;

  // All at once: one change at a time would take them out of order, and could deadlock with a checkout.
  const ids = [
    ...takenBy(parts.lines).keys(),
    ...parts.lines.flatMap((line) => line.parts.map((part) => part.productId)),
    ...named,
  ];
  const requireLocked = await lockWithParts(tx, ids);
  const products = await productsById(tx, ids);
  requireLocked([...products.values()]);

  const amending = {
    changes,
    language,
    chargesExtra: charge_extra,
    isReturn,
    isClaim,
    offers: terms && { products, terms },
  };
  const plan = planAmendment(order, parts, amending);
  // Its goods cost nothing here, so their buyer would get neither them nor their money.
  const dropsFreeGoods = plan.amendments.some(
    ({ change, subtotal }) => change.kind === "reduction" && !subtotal,
  );
  if (order.replacesId && dropsFreeGoods) throw new Refusal(409, amendMessages.shortReplacement);
  const { total } = plan.fields;
  if (total !== (expected_total ?? total))
    throw new Refusal(409, amendMessages.totalChanged(formatTotal(total, order.currency)));
  refuseOverMax(parts.lines, plan.lines, products, amending);

  await giveBack(tx, order.id, parts.lines, plan, { at: author.at, isReturn });
  const lines = await saveLines(tx, parts.lines, plan.lines);
  await takeMore(tx, author, order, [parts.lines, lines], { correctsStock: correct_stock, language });
  if (plan.amendments.length === 0) return order;

  const signed = { orderId: order.id, userName: author.user.name, createdAt: author.at };
  await addAmendments(
    tx,
    plan.amendments.map((amendment) => ({ ...amendment, ...signed })),
  );
  let after = await updateOrder(tx, order.id, plan.fields);
  if (isReturn) return after;
  const isReduction = plan.amendments.every(({ change }) => change.kind === "reduction");
  await logOrderChange(tx, author, order, orderChanges[isReduction ? "reduction" : "amendment"](plan.logged));
  if (after.state === "pending" && isPaid(after) && after.total !== order.total)
    after = await changeOrderState(tx, services, after, "confirmed", "payment");
  await tellBuyer(tx, services, after, isReduction ? "reduced" : "amended");
  return after;
}
