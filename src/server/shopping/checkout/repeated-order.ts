import { and, eq } from "drizzle-orm";
import type { RepeatedOrder } from "#contract/checkout-page.ts";
import { formatPhone } from "#domain/cuba/phone.ts";
import { DRAFT_HOURS } from "#domain/store/limits.ts";
import { HOUR } from "#domain/time/durations.ts";
import { goesToBuyer } from "#server/orders/records/recipient.ts";
import { type Beneficiary, type OrderRow, orders } from "#server/orders/records/tables.ts";
import { isOwnOrder } from "#server/orders/views/access.ts";
import { fullName } from "#server/people/accounts/present.ts";
import { type BeneficiaryRow, beneficiaries } from "#server/people/beneficiaries/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { prepared, slot } from "#server/platform/database/prepared.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import { carts } from "../cart/tables.ts";
import { checkoutMessages } from "./messages.ts";

/** An order that is ordered again lends its recipient. The buyer sees no more of that person than the order's link shows. */

const recipientOf = (order: OrderRow): Beneficiary | null =>
  order.eraseWhenClosed ? null : order.beneficiary;

/** Two of name, phone and ID number must match, so that a person is still found after a correction. */
function closestSaved(saved: BeneficiaryRow[], person: Beneficiary): BeneficiaryRow | undefined {
  const likeness = (row: BeneficiaryRow): number =>
    [
      `${row.name} ${row.lastName}` === `${person.name} ${person.lastName}`,
      row.phone === person.phone,
      // A match must not confirm a guess at a number that the buyer was never shown.
      !person.isCopied && row.identifier === person.identifier,
    ].filter(Boolean).length;
  return saved.filter((row) => likeness(row) >= 2).sort((a, b) => likeness(b) - likeness(a))[0];
}

/** Checkout asks for the ID number of anyone but the buyer. Staff need not. */
export function isForItsBuyer(order: OrderRow): boolean {
  const person = order.beneficiary;
  return order.channel === "web" ? person?.identifier === null && !person.isCopied : goesToBuyer(order);
}

/** Which of the saved beneficiaries of the order's account it went to, if any. */
export async function savedRecipient(db: Db, order: OrderRow): Promise<BeneficiaryRow | undefined> {
  if (!order.userId || !order.beneficiary || isForItsBuyer(order)) return undefined;
  const own = await db.select().from(beneficiaries).where(eq(beneficiaries.userId, order.userId));
  return closestSaved(own, order.beneficiary);
}

/** The buyer, one of their saved beneficiaries as saved today, or else the order's own copy. */
async function recipientFields(db: Db, visitor: Visitor, order: OrderRow): Promise<Record<string, string>> {
  const asInOrder = { beneficiary_order_id: String(order.id) };
  if (!isOwnOrder(order, visitor)) return asInOrder;
  if (isForItsBuyer(order)) return {};
  const saved = await savedRecipient(db, order);
  return saved ? { beneficiary_id: String(saved.id) } : asInOrder;
}

const selectRepeated = prepared((db) =>
  db
    .select({ order: orders, at: carts.repeatedAt })
    .from(carts)
    .innerJoin(orders, eq(orders.id, carts.repeatedOrderId))
    .where(eq(carts.owner, slot("owner"))),
);

export async function repeatedOrder(db: Db, visitor: Visitor, now: Date): Promise<RepeatedOrder | null> {
  const [{ order, at } = {}] = await selectRepeated(db, { owner: visitor.owner });
  const person = order && recipientOf(order);
  if (!person || !at || now.getTime() - at.getTime() >= DRAFT_HOURS * HOUR) return null;
  const { shippingMethod, province, municipality, address, courierNote, secondPhone } = order;
  return {
    key: `${order.id}-${at.getTime()}`,
    order_id: order.id,
    reference: order.reference,
    recipient: { name: fullName(person), phone: formatPhone(person.phone) },
    fields: {
      ...(await recipientFields(db, visitor, order)),
      ...(shippingMethod !== "counter" && { shipping_method: shippingMethod }),
      // A pickup's address is the store's.
      ...(shippingMethod === "home_shipping" && {
        province: province ?? "",
        municipality: municipality ?? "",
        address: address ?? "",
      }),
      ...(courierNote && { courier_note: courierNote }),
      ...(secondPhone && { second_phone: formatPhone(secondPhone) }),
    },
  };
}

export async function copyRecipient(
  tx: Db,
  visitor: Visitor,
  orderId: number,
  lentOrderId?: number,
): Promise<Beneficiary> {
  const [order] = await tx.select().from(orders).where(eq(orders.id, orderId));
  const isInCart = and(eq(carts.owner, visitor.owner), eq(carts.repeatedOrderId, orderId));
  const isLent =
    order &&
    (orderId === lentOrderId || isOwnOrder(order, visitor) || (await tx.$count(carts, isInCart)) > 0);
  const person = isLent && recipientOf(order);
  if (!person) throw fieldRefusal("beneficiary_order_id", checkoutMessages.recipientGone);
  return { ...person, isCopied: true };
}
