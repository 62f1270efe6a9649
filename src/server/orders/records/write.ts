import { isDeepStrictEqual } from "node:util";
import { and, desc, eq, inArray, not, type SQL } from "drizzle-orm";
import { hasConfirmedEmail, type UserRow } from "#server/people/accounts/tables.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { dropUnsentMail } from "#server/platform/mail/unsent-mail.ts";
import { refuseDeletedForm } from "#server/terms/payment-forms/forms.ts";
import { eraseClaimTexts } from "./claims.ts";
import { eraseOrphanedNotes } from "./customer-notes.ts";
import { logOrderChange, orderChanges } from "./log.ts";
import { orderMessages } from "./messages.ts";
import {
  BUYER_EMAIL,
  isGuestOrder,
  type OrderLineRow,
  type OrderRow,
  orderAmendments,
  orderHistory,
  orderLines,
  orderNotes,
  orderPictures,
  orders,
} from "./tables.ts";

/** Every change to the rows of an order that has been placed. */

/** The order as it is now, held until the transaction ends. Whatever changes an order starts here. */
export async function lockOrder(tx: Db, id: number): Promise<OrderRow> {
  const [order] = await tx.select().from(orders).where(eq(orders.id, id)).for("no key update");
  if (!order) throw new Refusal(404, orderMessages.notFound);
  return order;
}

export async function updateOrder(tx: Db, id: number, changes: Partial<OrderRow>): Promise<OrderRow> {
  return onlyRow(
    await tx.update(orders).set(changes).where(eq(orders.id, id)).returning().catch(refuseDeletedForm),
  );
}

/**
 * Writes the lines that differ, and gives them back in order, the new ones with their ids. A removed line leaves
 * no row, so it is not sold, rated or ordered again.
 */
export async function saveLines(
  tx: Db,
  before: OrderLineRow[],
  after: OrderLineRow[],
): Promise<OrderLineRow[]> {
  const removed = before.filter((old) => !after.some(({ id }) => id === old.id)).map(({ id }) => id);
  if (removed.length > 0) await tx.delete(orderLines).where(inArray(orderLines.id, removed));
  const saved: OrderLineRow[] = [];
  for (const line of after) {
    const { id, ...values } = line;
    const old = before.find((each) => each.id === id);
    if (old && !isDeepStrictEqual(line, old))
      await tx.update(orderLines).set(values).where(eq(orderLines.id, id));
    saved.push(old ? line : onlyRow(await tx.insert(orderLines).values(values).returning()));
  }
  return saved;
}

export async function addAmendments(tx: Db, rows: (typeof orderAmendments.$inferInsert)[]): Promise<void> {
  await tx.insert(orderAmendments).values(rows);
}

export async function addHistory(tx: Db, step: typeof orderHistory.$inferInsert): Promise<void> {
  await tx.insert(orderHistory).values(step);
}

/** Leaves the sale, with its municipality, and nothing about the people. */
export async function erasePeople(tx: Db, orderIds: number[]): Promise<void> {
  const customers = await tx
    .select({ phone: orders.customerPhone })
    .from(orders)
    .where(inArray(orders.id, orderIds));
  await tx
    .update(orders)
    .set({
      buyer: null,
      beneficiary: null,
      address: null,
      reportedTransfer: null,
      lastMove: null,
      courierNote: null,
      secondPhone: null,
      giftMessage: null,
      receivedBy: null,
    })
    .where(inArray(orders.id, orderIds));
  await tx.delete(orderPictures).where(inArray(orderPictures.orderId, orderIds));
  await tx.delete(orderNotes).where(inArray(orderNotes.orderId, orderIds));
  await eraseClaimTexts(tx, orderIds);
  await eraseOrphanedNotes(
    tx,
    customers.flatMap(({ phone }) => phone ?? []),
  );
  await dropUnsentMail(tx, orderIds.map(orderTopic));
}

/** An order may also have had no people from the start. */
export function isErased(order: OrderRow): boolean {
  return order.eraseWhenClosed && !order.buyer;
}

/** Before the order is delivered, so that its mail has the name. A name that it already has stays. */
export async function nameReceiver(
  tx: Db,
  order: OrderRow,
  receivedBy: string | undefined,
): Promise<OrderRow> {
  if (!receivedBy || order.receivedBy !== null || order.eraseWhenClosed) return order;
  return updateOrder(tx, order.id, { receivedBy });
}

export async function addNote(tx: Db, author: TeamAuthor, order: OrderRow, text: string): Promise<void> {
  // Nothing would ever erase the note.
  if (isErased(order)) throw new Refusal(409, orderMessages.erased);
  const userName = author.user.name;
  const [last] = await tx
    .select()
    .from(orderNotes)
    .where(eq(orderNotes.orderId, order.id))
    .orderBy(desc(orderNotes.id))
    .limit(1);
  if (last?.text === text && last.userName === userName) return;
  const note = { orderId: order.id, text, userName, createdAt: author.at };
  await logOrderChange(tx, author, order, orderChanges.note);
  await tx.insert(orderNotes).values(note);
}

/** An update alone would lock the orders as it finds them, and could deadlock with the move of their day. */
function lockedById(db: Db, wanted: SQL | undefined): SQL {
  const ids = db.select({ id: orders.id }).from(orders).where(wanted).orderBy(orders.id).for("no key update");
  return inArray(orders.id, ids);
}

/**
 * Not done as an order is placed: its guest, who may be anyone that typed the address, must go on getting its link.
 * So whatever reads an account's orders calls this first.
 */
export async function joinGuestOrders(db: Db, user: UserRow): Promise<void> {
  if (!hasConfirmedEmail(user)) return;
  await db
    .update(orders)
    .set({ userId: user.id, isJoined: true })
    .where(lockedById(db, and(isGuestOrder, not(orders.isDisowned), eq(BUYER_EMAIL, user.email))));
}

/** Nobody has asked to erase the orders, so they go on whole, with their links and their mail. */
export async function disownOrders(tx: Db, user: UserRow): Promise<void> {
  await tx
    .update(orders)
    .set({ userId: null, isDisowned: true })
    .where(lockedById(tx, eq(orders.userId, user.id)));
}

/** The update locks the orders, so none closes between the reading of its state and the flag. */
export function detachOrders(tx: Db, user: UserRow): Promise<OrderRow[]> {
  return tx
    .update(orders)
    .set({ eraseWhenClosed: true, userId: null })
    .where(lockedById(tx, eq(orders.userId, user.id)))
    .returning();
}

export function orderTopic(orderId: number): string {
  return `order:${orderId}`;
}
