import { desc } from "drizzle-orm";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { prepared } from "#server/platform/database/prepared.ts";
import { type CurrencyRow, currencies } from "./tables.ts";

export interface StoreCurrencies {
  /** The main one first. */
  all: CurrencyRow[];
  main: CurrencyRow;
}

const selectCurrencies = prepared((db) =>
  db.select().from(currencies).orderBy(desc(currencies.isMain), currencies.id),
);

/** In a transaction, this also keeps the main currency fixed until the commit. */
export async function readCurrencies(db: Db): Promise<StoreCurrencies> {
  const all = await selectCurrencies(db);
  return { all, main: onlyRow(all) };
}

export async function mainCurrencyCode(db: Db): Promise<string> {
  return (await readCurrencies(db)).main.code;
}
