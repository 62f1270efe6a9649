import { desc, type SQL, sql } from "drizzle-orm";
import { type Fraction, fractionOf } from "#domain/money/money.ts";
import { ratio } from "#domain/money/rates.ts";
import type { Db } from "#server/platform/database/database.ts";
import { mainCurrencyCode, readCurrencies } from "#server/terms/currencies/read.ts";
import { formerMainCurrencies, ORDER_CURRENCY, orders } from "../records/tables.ts";

export interface MainCurrency {
  code: string;
  /** How many times the main currency has changed. */
  changes: number;
  /** Converts an amount of a row of `orders`. */
  convert(amount: SQL): SQL;
  /** What `convert` multiplies that order's amounts by. */
  rateOf(order: { id: number; currency: string; exchangeRate: string }): Fraction;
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
  let rates: string[] = [];
  const eras = formers
    .map(({ code, lastOrderId, exchangeRate }) => {
      rates = code === mainCode ? [] : [...rates, exchangeRate];
      return { lastOrderId, rates };
    })
    .reverse();
  const cases = eras.map((era) => {
    const factor = era.rates.reduce((product, rate) => sql`${product} * ${rate}::numeric`, sql`1`);
    return sql`when ${orders.id} <= ${era.lastOrderId} then ${factor}`;
  });
  const onward = cases.length > 0 ? sql`case ${sql.join(cases, sql` `)} else 1 end` : sql`1`;
  const convert = (amount: SQL): SQL => sql`case when ${ORDER_CURRENCY} = ${mainCode} then ${amount}
    else round(${amount} * ${onward} / ${orders.exchangeRate})::bigint end`;
  const rateOf: MainCurrency["rateOf"] = ({ id, currency, exchangeRate }) =>
    currency === mainCode
      ? [1n, 1n]
      : (eras.find(({ lastOrderId }) => id <= lastOrderId)?.rates ?? [])
          .map(fractionOf)
          .reduce<Fraction>(([a, b], [c, d]) => [a * c, b * d], ratio("1", exchangeRate));
  return { code: mainCode, changes: formers.length, convert, rateOf };
}
