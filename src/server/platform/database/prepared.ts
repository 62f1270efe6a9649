import { type SQL, sql } from "drizzle-orm";
import { PgDialect } from "drizzle-orm/pg-core";
import { connectionOf, type Db } from "./database.ts";

type Values = Record<string, unknown>;

interface Statement<Result> {
  execute(values?: Values): Promise<Result>;
}

export type Prepared<Result> = (db: Db, values?: Values) => Promise<Result>;

let statementCount = 0;

/** Stands for a value that is given at each run. It goes to the driver as it is, so it may be null or a list. */
export function slot(name: string): SQL {
  return sql`${sql.placeholder(name)}`;
}

/** A slot for a list. The planner is kept from seeing its length, or it would plan the statement again at each run. */
export function listSlot(name: string, type: "int" | "text" | "numeric"): SQL {
  const list = sql.raw(`${type}[]`);
  return sql`(select ${slot(name)}::${list})::${list}`;
}

/** A slot for each of these columns, under the column's name. */
export function slots<Name extends string>(...names: Name[]): Record<Name, SQL> {
  return Object.fromEntries(names.map((name) => [name, slot(name)])) as Record<Name, SQL>;
}

/**
 * For the queries that every shopper causes: Drizzle takes longer to write one, and PostgreSQL to plan it,
 * than it takes to run. This does both once for each connection.
 */
export function prepared<Result>(
  build: (db: Db) => { prepare(name: string): Statement<Result> },
): Prepared<Result> {
  const name = `jabita_${++statementCount}`;
  const byConnection = new WeakMap<object, Statement<Result>>();
  return (db, values) => {
    const connection = connectionOf(db);
    const statement = byConnection.get(connection) ?? build(db).prepare(name);
    byConnection.set(connection, statement);
    return statement.execute(values);
  };
}

/** The same for raw SQL. */
export function preparedSql<Row>(statement: SQL): Prepared<Row[]> {
  const query = new PgDialect({ casing: "snake_case" }).sqlToQuery(statement);
  const run = prepared((db) => ({
    prepare: (name) => db._.session.prepareQuery(query, undefined, name, false),
  }));
  return async (db, values) => ((await run(db, values)) as { rows: Row[] }).rows;
}
