import type { SQL } from "drizzle-orm";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

/**
 * The database or a transaction on it. Inside a transaction, use only the transaction:
 * the embedded engine has one connection, and would wait for itself for ever.
 */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  db: Db;
  /** Settles if the embedded engine dies. Only a new process can open it again, and `close` throws the cause. */
  crashed?: Promise<void>;
  close(): Promise<void>;
}

/** The row of a query that always gives one, such as an insert. */
export function onlyRow<Row>(rows: Row[]): Row {
  const [row] = rows;
  if (row === undefined) throw new Error("The query gave no row.");
  return row;
}

/** The rows of raw SQL. The driver gives them as `rows`, which Drizzle's general type leaves out. */
export async function queryRows<Row>(db: Db, query: SQL): Promise<Row[]> {
  return ((await db.execute(query)) as { rows: Row[] }).rows;
}

/** A transaction is new each time, but the connection under it lasts. Drizzle's types keep it private. */
export function connectionOf({ _: { session } }: Db): object {
  return Reflect.get(session, "client");
}
