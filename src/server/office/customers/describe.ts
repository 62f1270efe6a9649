import { and, inArray, max, sql } from "drizzle-orm";
import type { Customer } from "#contract/admin/customers.ts";
import { formatPhone, isMobile } from "#domain/cuba/phone.ts";
import { customerNotes, ORDER_CURRENCY, orders, owesMoney, priceOf } from "#server/orders/records/tables.ts";
import { readMainCurrency } from "#server/orders/views/main-amounts.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { versionOf } from "#server/platform/http/versions.ts";
import { mainCurrencyCode } from "#server/terms/currencies/read.ts";
import { readBuyers, readRecipient } from "./details.ts";
import { customerMessages } from "./messages.ts";

function phoneAndNote(
  phone: string,
  note = "",
): Pick<Customer, "phone" | "phoneFormatted" | "is_mobile" | "note" | "version"> {
  return {
    phone,
    phoneFormatted: formatPhone(phone),
    is_mobile: isMobile(phone),
    note,
    version: versionOf([phone, note]),
  };
}

/** In the order of `phones`, without those that have bought nothing. */
export async function describeBuyers(db: Db, phones: string[]): Promise<Customer[]> {
  if (phones.length === 0) return [];
  const theirs = inArray(orders.customerPhone, phones);
  const main = await readMainCurrency(db);
  const details = await readBuyers(db, phones);
  const sales = await db
    .select({
      phone: orders.customerPhone,
      count: sql`count(*) filter (where ${orders.state} <> 'cancelled')`.mapWith(Number),
      total: sql`sum(${main.convert(priceOf(orders))})`.mapWith(Number),
      lastAt: max(orders.createdAt),
    })
    .from(orders)
    .where(theirs)
    .groupBy(orders.customerPhone);
  const unpaid = await db
    .select({
      phone: orders.customerPhone,
      isDebt: sql<boolean>`${orders.state} = 'delivered'`,
      currency: ORDER_CURRENCY,
      amount: sql`sum(${priceOf(orders)} - ${orders.paid})`.mapWith(Number),
    })
    .from(orders)
    .where(and(theirs, owesMoney(orders)))
    .groupBy(sql`1, 2, 3`)
    .orderBy(sql`3`);
  const notes = await db.select().from(customerNotes).where(inArray(customerNotes.phone, phones));

  return phones.flatMap((phone) => {
    const isTheirs = (row: { phone: string | null }): boolean => row.phone === phone;
    const [known, sold] = [details.get(phone), sales.find(isTheirs)];
    if (!known || !sold?.lastAt) return [];
    const owed = (isDebt: boolean): Customer["debt"] =>
      unpaid
        .filter((row) => isTheirs(row) && row.isDebt === isDebt)
        .map(({ currency, amount }) => ({ currency, amount }));
    return {
      ...phoneAndNote(phone, notes.find(isTheirs)?.text),
      ...known,
      orders: sold.count,
      last_order_at: sold.lastAt.toISOString(),
      total: sold.total,
      currency: main.code,
      debt: owed(true),
      to_pay: owed(false),
    };
  });
}

export async function describeRecipient(db: Db, phone: string): Promise<Customer | undefined> {
  const known = await readRecipient(db, phone);
  if (!known) return undefined;
  const currency = await mainCurrencyCode(db);
  return { ...phoneAndNote(phone), ...known, orders: 0, total: 0, currency, debt: [], to_pay: [] };
}

export async function describeCustomer(db: Db, phone: string): Promise<Customer> {
  const customer = (await describeBuyers(db, [phone]))[0] ?? (await describeRecipient(db, phone));
  if (!customer) throw new Refusal(404, customerMessages.notFound);
  return customer;
}
