import { and, count, desc, eq, isNotNull, max, sql } from "drizzle-orm";
import type { Customer, CustomerQuery } from "#contract/admin/customers.ts";
import type { AdminOrderSummary } from "#contract/admin/orders.ts";
import type { Page } from "#contract/envelopes.ts";
import { parsePhone } from "#domain/cuba/phone.ts";
import type { Language } from "#domain/text/language.ts";
import { summarizeAll } from "#server/orders/admin/views.ts";
import { orders } from "#server/orders/records/tables.ts";
import { NEEDS_ATTENTION } from "#server/orders/views/attention.ts";
import { mentionsAll } from "#server/orders/views/filters.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";
import { describeBuyers, describeRecipient } from "./describe.ts";
import { receivedBy } from "./details.ts";

const PAGE_SIZE = 25;

export async function findCustomers(
  db: Db,
  query: CustomerQuery,
  language: Language,
): Promise<Page<Customer>> {
  const { search, show } = query;
  const window = pageWindow(query, PAGE_SIZE);
  const phone = orders.customerPhone;
  const debtors = db.select({ phone }).from(orders).where(NEEDS_ATTENTION.owing);
  const found = db.$with("found").as(
    db
      .select({ phone, lastId: max(orders.id).as("last_id") })
      .from(orders)
      .where(
        and(
          isNotNull(phone),
          search ? mentionsAll(orders.customerText, search) : undefined,
          show && sql`${phone} = any(array(${debtors}))`,
        ),
      )
      .groupBy(phone),
  );
  const onPage = db
    .select({ phone: found.phone })
    .from(found)
    .orderBy(desc(found.lastId))
    .limit(window.limit)
    .offset(window.offset);
  const { total, phones } = onlyRow(
    await db
      .with(found)
      .select({ total: count(), phones: sql<string[]>`to_jsonb(array(${onPage}))` })
      .from(found),
  );

  const whole = total === 0 && search && !show ? parsePhone(search) : null;
  const recipient = whole && (await describeRecipient(db, whole.number));
  if (recipient) return toPage([recipient].slice(window.offset), 1, window, language);
  return toPage(await describeBuyers(db, phones), total, window, language);
}

export async function findCustomerOrders(
  db: Db,
  phone: string,
  query: Omit<CustomerQuery, "search">,
  language: Language,
): Promise<Page<AdminOrderSummary>> {
  const window = pageWindow(query, PAGE_SIZE);
  const bought = eq(orders.customerPhone, phone);
  const isBuyer = (await db.$count(orders, bought)) > 0;
  const wanted = and(isBuyer ? bought : receivedBy(phone), query.show && NEEDS_ATTENTION.owing);
  const rows = await db
    .select()
    .from(orders)
    .where(wanted)
    .orderBy(desc(orders.id))
    .limit(window.limit)
    .offset(window.offset);
  return toPage(await summarizeAll(db, rows, language), await db.$count(orders, wanted), window, language);
}
