import { and, eq, inArray, notExists, sql } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import { customerNotes, orders } from "./tables.ts";

/** Held while a note is written or erased, so that none is saved just as its customer's last order is erased. */
export async function lockCustomers(tx: Db, phones: string[]): Promise<void> {
  for (const phone of [...new Set(phones)].sort())
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('customer'), hashtext(${phone}))`);
}

/** Takes a locked customer. An empty text leaves no row. */
export async function writeCustomerNote(tx: Db, phone: string, text: string): Promise<void> {
  await tx.delete(customerNotes).where(eq(customerNotes.phone, phone));
  if (text) await tx.insert(customerNotes).values({ phone, text });
}

export async function eraseCustomerNotes(tx: Db, phones: string[]): Promise<void> {
  await lockCustomers(tx, phones);
  await tx.delete(customerNotes).where(inArray(customerNotes.phone, phones));
}

/** Erases the notes of those of these customers who have no order left. */
export async function eraseOrphanedNotes(tx: Db, phones: string[]): Promise<void> {
  await lockCustomers(tx, phones);
  const theirs = tx
    .select({ id: orders.id })
    .from(orders)
    .where(eq(orders.customerPhone, customerNotes.phone));
  await tx.delete(customerNotes).where(and(inArray(customerNotes.phone, phones), notExists(theirs)));
}
