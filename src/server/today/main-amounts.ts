import { desc, type SQL, sql } from "drizzle-orm";
import { orders } from "../orders/tables.ts";
import type { Db } from "../platform/database/database.ts";
import { formerMainCurrencies } from "./tables.ts";

/** Call it in the transaction that changes the main currency, while checkouts are held. */
export async function recordFormerMain(tx: Db, code: string, exchangeRate: string): Promise<void> {
  const lastOrderId = sql`(select coalesce(max(id), 0) from ${orders})`;
  await tx.insert(formerMainCurrencies).values({ code, exchangeRate, lastOrderId });
}

/**
 * Gives what turns an amount of a row of `orders` into today's main currency. The order's own rate takes it
 * to the main currency of its day, and the rate of each later change takes it on from there.
 */
export async function mainCurrencyConverter(db: Db, mainCode: string): Promise<(amount: SQL) => SQL> {
  const formers = await db.select().from(formerMainCurrencies).orderBy(desc(formerMainCurrencies.id));
  let factor = sql`1`;
  const cases: SQL[] = [];
  for (const { code, lastOrderId, exchangeRate } of formers) {
    factor = code === mainCode ? sql`1` : sql`${factor} * ${exchangeRate}::numeric`;
    cases.unshift(sql`when ${orders.id} <= ${lastOrderId} then ${factor}`);
  }
  const onward = cases.length > 0 ? sql`case ${sql.join(cases, sql` `)} else 1 end` : sql`1`;
  return (amount) => sql`case when ${orders.currency}->>'short_name' = ${mainCode} then ${amount}
    else round(${amount} * ${onward} / ${orders.exchangeRate})::bigint end`;
}
