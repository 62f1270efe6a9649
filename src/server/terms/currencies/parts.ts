import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { type Db, onlyRow, queryRows } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import type { CurrencyRow } from "./tables.ts";

/** What one feature has that depends on the store's currencies. Each call comes with the currencies locked. */
export interface CurrencyPart {
  /** A query for the rows that would mean something else under another main currency. */
  priced?: SQL;
  /** Converts amounts from the main currency, whose code is `former`, into the `next` one. */
  convert?(tx: Db, next: CurrencyRow, former: string): Promise<void>;
  /** Lets go of a currency that the store will no longer have, or refuses. */
  withdraw?(tx: Db, currency: CurrencyRow): Promise<void>;
}

declare module "#server/platform/services/services.ts" {
  interface Services {
    /** Every feature that depends on the currencies. */
    currencyParts: CurrencyPart[];
  }
}

export async function hasPrices(db: Db, { currencyParts }: Services): Promise<boolean> {
  const rows = sql.join(
    currencyParts.flatMap(({ priced }) => priced ?? []),
    sql` union all `,
  );
  return onlyRow(await queryRows<{ priced: boolean }>(db, sql`select exists (${rows}) as priced`)).priced;
}

/** What a shopper was already paying in that currency, as `convertPrice` gives it. Null stays null. */
export function priceInCurrency({ exchangeRate, priceStep }: CurrencyRow, price: SQLWrapper): SQL {
  const step = sql`${priceStep}::bigint`;
  const steps = sql`div(2 * ${price} * ${exchangeRate}::numeric + ${step}, 2 * ${step})`;
  return sql`(case when ${price} > 0 then greatest(1, ${steps}) * ${step} else ${price} end)::numeric(30)`;
}

/** PostgreSQL rounds a `numeric` half up, as `convert` does. */
export function inCurrency({ exchangeRate }: CurrencyRow, amount: SQLWrapper): SQL {
  return sql`round(${amount} * ${exchangeRate}::numeric)`;
}
