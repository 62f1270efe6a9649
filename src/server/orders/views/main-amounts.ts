import { desc, type SQL, sql } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import { mainCurrencyCode, readCurrencies } from "#server/terms/currencies/read.ts";
import { formerMainCurrencies, orders } from "../records/tables.ts";

export interface MainCurrency {
  code: string;
  /** How many times the main currency has changed. */
  changes: number;
  /** Converts an amount of a row of `orders`. */
  convert(amount: SQL): SQL;
}

/** Gives the code of the main currency when an order was placed, which its rate is against. */
export async function readMainOfOrders(db: Db): Promise<(orderId: number) => string> {
  const { main } = await readCurrencies(db);
  const formers = await db.select().from(formerMainCurrencies).orderBy(formerMainCurrencies.id);
  return (orderId) => (formers.find(({ lastOrderId }) => orderId <= lastOrderId) ?? main).code;
}

/**
 * An order's own rate takes it to the main currency of its day, and the rate of each later change takes it on
 * from there.
 */
export async function readMainCurrency(db: Db): Promise<MainCurrency> {
  const mainCode = await mainCurrencyCode(db);
  const formers = await db.select().from(formerMainCurrencies).orderBy(desc(formerMainCurrencies.id));
  let factor = sql`1`;
  const cases: SQL[] = [];
  for (const { code, lastOrderId, exchangeRate } of formers) {
    factor = code === mainCode ? sql`1` : sql`${factor} * ${exchangeRate}::numeric`;
    cases.unshift(sql`when ${orders.id} <= ${lastOrderId} then ${factor}`);
  }
  const onward = cases.length > 0 ? sql`case ${sql.join(cases, sql` `)} else 1 end` : sql`1`;
  const convert = (
    amount: SQL,
  ): SQL => sql`case when ${orders.currency}->>'short_name' = ${mainCode} then ${amount}
    else round(${amount} * ${onward} / ${orders.exchangeRate})::bigint end`;
  return { code: mainCode, changes: formers.length, convert };
}
