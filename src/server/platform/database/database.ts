import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

/**
 * The database or a transaction on it. Inside a transaction, use only the transaction:
 * the embedded engine has one connection, and would wait for itself for ever.
 */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  db: Db;
  close(): Promise<void>;
}

/** The row of a query that always gives one, such as an insert. */
export function onlyRow<Row>(rows: Row[]): Row {
  const [row] = rows;
  if (row === undefined) throw new Error("The query gave no row.");
  return row;
}
