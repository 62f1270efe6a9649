import { and, desc, eq, exists, inArray, not, type SQL, sql } from "drizzle-orm";
import type { OpenOrder } from "#contract/open-orders.ts";
import { formatTotal } from "#domain/money/money.ts";
import { balanceDue } from "#domain/orders/balance.ts";
import { ownOrderPath } from "#domain/orders/order-address.ts";
import { isClosed, ORDER_STATE_NAMES, ORDER_STATES } from "#domain/orders/order-states.ts";
import type { PaymentKind } from "#domain/orders/payment-kinds.ts";
import type { Localized } from "#domain/text/language.ts";
import { type OrderRow, orders } from "#server/orders/records/tables.ts";
import { isOwnOrder } from "#server/orders/views/access.ts";
import { orderPath } from "#server/orders/views/present.ts";
import type { Db } from "#server/platform/database/database.ts";
import { prepared, slot, slots } from "#server/platform/database/prepared.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import { forgetGuest, forgetGuestOf } from "../remembered-guests/memory.ts";
import { orderReminders } from "./tables.ts";

const openOrderMessages = {
  toPay: (amount: string): Localized => ({ es: `Falta pagar ${amount}`, en: `${amount} still to pay` }),
  reported: { es: "Comprobando tu transferencia", en: "Checking your transfer" },
};

const insertReminder = prepared((db) => db.insert(orderReminders).values(slots("orderId", "owner")));

export async function remindOfOrder(tx: Db, owner: string, orderId: number): Promise<void> {
  await insertReminder(tx, { orderId, owner });
}

export function hasReminders(owner: SQL): SQL {
  return sql`exists (select from ${orderReminders} where ${orderReminders.owner} = ${owner})`;
}

export async function dismissReminder(db: Db, owner: string, orderId: number): Promise<void> {
  await db
    .delete(orderReminders)
    .where(and(eq(orderReminders.owner, owner), eq(orderReminders.orderId, orderId)));
  await forgetGuestOf(db, owner, orderId);
}

/** The phone is someone else's now, and an order's link would tell them the last guest's recipient. */
export async function dismissGuest(db: Db, owner: string): Promise<void> {
  await db.delete(orderReminders).where(eq(orderReminders.owner, owner));
  await forgetGuest(db, owner);
}

/** A closed order is not shown, and nothing need tie it to a browser any longer. */
export async function sweepOrderReminders({ db }: Services): Promise<void> {
  const hasClosed = and(
    eq(orders.id, orderReminders.orderId),
    inArray(orders.state, ORDER_STATES.filter(isClosed)),
  );
  await db.delete(orderReminders).where(exists(db.select({ id: orders.id }).from(orders).where(hasClosed)));
}

const selectReminded = prepared((db) =>
  db
    .select({ order: orders, kind: paymentForms.kind })
    .from(orderReminders)
    .innerJoin(orders, eq(orders.id, orderReminders.orderId))
    .innerJoin(paymentForms, eq(paymentForms.id, orders.paymentFormId))
    .where(and(eq(orderReminders.owner, slot("owner")), not(orders.eraseWhenClosed)))
    .orderBy(desc(orders.id)),
);

function present(order: OrderRow, kind: PaymentKind, visitor: Visitor): OpenOrder {
  const due = kind === "cash" ? 0 : balanceDue(order);
  const isReported = due > 0 && kind === "transfer" && order.reportedTransfer !== null;
  const awaitsPayment = due > 0 && !isReported;
  const message = awaitsPayment
    ? openOrderMessages.toPay(formatTotal(due, order.currency))
    : isReported
      ? openOrderMessages.reported
      : ORDER_STATE_NAMES[order.state];
  return {
    id: order.id,
    reference: order.reference,
    message: message[visitor.language],
    awaits_payment: awaitsPayment,
    // The private link of an order that has joined the account must not outlive a logout in the history.
    order_url: isOwnOrder(order, visitor) ? ownOrderPath(order.id) : orderPath(order),
  };
}

export async function listOpenOrders(db: Db, visitor: Visitor): Promise<OpenOrder[]> {
  return (await selectReminded(db, { owner: visitor.owner }))
    .filter(({ order }) => !isClosed(order.state))
    .map(({ order, kind }) => present(order, kind, visitor))
    .sort((one, other) => Number(other.awaits_payment) - Number(one.awaits_payment));
}
