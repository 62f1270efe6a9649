import type { Customer, NoteInput } from "#contract/admin/customers.ts";
import { lockCustomers, writeCustomerNote } from "#server/orders/records/customer-notes.ts";
import { logChange, type TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { requireVersion } from "#server/platform/http/versions.ts";
import { describeBuyers, describeCustomer } from "./describe.ts";
import { customerMessages } from "./messages.ts";

/** The log is never erased, so it says neither whose note it was nor what it says. */
export async function saveNote(
  tx: Db,
  author: TeamAuthor,
  phone: string,
  input: NoteInput,
): Promise<Customer> {
  await lockCustomers(tx, [phone]);
  const [customer] = await describeBuyers(tx, [phone]);
  if (!customer) throw new Refusal(404, customerMessages.notFound);
  const { note = "", version } = input;
  if (note === customer.note) return customer;
  requireVersion(version, customer);
  await writeCustomerNote(tx, phone, note);
  await logChange(tx, author, { area: "orders", summary: customerMessages.noteChanged });
  return describeCustomer(tx, phone);
}
