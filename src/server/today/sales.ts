import { and, count, desc, eq, gte, inArray, isNotNull, lt, max, ne, type SQL, sql } from "drizzle-orm";
import type { Sales } from "#contract/admin-today.ts";
import { addDays, endOfHavanaDay, havanaDay, startOfHavanaDay } from "#domain/havana-time.ts";
import { inLanguage, type Language } from "#domain/language.ts";
import { currencies } from "../currencies/tables.ts";
import { orderLines, orders } from "../orders/tables.ts";
import { type Db, onlyRow } from "../platform/database/database.ts";
import type { Services } from "../services.ts";
import { mainCurrencyConverter } from "./main-amounts.ts";

const RANKED = 5;

/** Which orders count, and how to add up one of their amounts in the main currency. */
interface Tally {
  counted: SQL | undefined;
  sum(amount: SQL): SQL<number>;
}

async function byDay(db: Db, { counted, sum }: Tally, days: string[]): Promise<Sales["days"]> {
  // The days' starts are worked out here, so the database needs no time zone data.
  const starts = `{${days.map((day) => startOfHavanaDay(day).toISOString())}}`;
  const number = sql<number>`width_bucket(${orders.createdAt}, ${starts}::timestamptz[])`.as("number");
  const rows = await db
    .select({ number, orders: count(), total: sum(sql`${orders.total}`) })
    .from(orders)
    .where(counted)
    .groupBy(sql`1`);
  return days.map((day, position) => {
    const row = rows.find(({ number }) => number === position + 1);
    return { day, orders: row?.orders ?? 0, total: row?.total ?? 0 };
  });
}

function topMunicipalities(db: Db, { counted, sum }: Tally): Promise<Sales["municipalities"]> {
  const total = sum(sql`${orders.total}`);
  return db
    .select({ total, orders: count(), province: orders.province, name: orders.municipality })
    .from(orders)
    .where(and(counted, isNotNull(orders.municipality)))
    .groupBy(orders.province, orders.municipality)
    .orderBy(desc(sql`1`), orders.municipality)
    .limit(RANKED);
}

/** Each goes by the name it last sold under. Deleted products are told apart by that name. */
async function topProducts(db: Db, { counted, sum }: Tally, language: Language): Promise<Sales["products"]> {
  const rows = await db
    .select({
      total: sum(sql`${orderLines.quantity} * ${orderLines.unitPrice}`),
      quantity: sql`sum(${orderLines.quantity})`.mapWith(Number),
      id: orderLines.productId,
      lastLineId: max(orderLines.id).mapWith(Number),
    })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(counted)
    .groupBy(
      orderLines.productId,
      sql`case when ${orderLines.productId} is null then ${orderLines.name}->>'es' end`,
    )
    .orderBy(desc(sql`1`), orderLines.productId)
    .limit(RANKED);
  const lineIds = rows.map(({ lastLineId }) => lastLineId);
  const lines = await db.select().from(orderLines).where(inArray(orderLines.id, lineIds));
  return rows.flatMap(({ lastLineId, ...product }) =>
    lines
      .filter(({ id }) => id === lastLineId)
      .map(({ name }) => ({ ...product, name: inLanguage(name, language) })),
  );
}

export async function sumSales({ db, now }: Services, dayCount: number, language: Language): Promise<Sales> {
  const today = havanaDay(now());
  const firstDay = addDays(today, 1 - dayCount);
  const { code } = onlyRow(await db.select().from(currencies).where(eq(currencies.isMain, true)));
  const inMain = await mainCurrencyConverter(db, code);
  const tally: Tally = {
    counted: and(
      ne(orders.state, "cancelled"),
      gte(orders.createdAt, startOfHavanaDay(firstDay)),
      lt(orders.createdAt, endOfHavanaDay(today)),
    ),
    sum: (amount) => sql`sum(${inMain(amount)})`.mapWith(Number),
  };
  const days = await byDay(
    db,
    tally,
    Array.from({ length: dayCount }, (_, after) => addDays(firstDay, after)),
  );
  return {
    currency: code,
    orders: days.reduce((all, day) => all + day.orders, 0),
    total: days.reduce((all, day) => all + day.total, 0),
    days,
    products: await topProducts(db, tally, language),
    municipalities: await topMunicipalities(db, tally),
  };
}
