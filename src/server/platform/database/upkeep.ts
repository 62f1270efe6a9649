import { sql } from "drizzle-orm";
import type { Config } from "../config.ts";
import { type Db, onlyRow, queryRows } from "./database.ts";

interface Store {
  db: Db;
  config: Pick<Config, "databaseUrl">;
}

/** Below this much log since the last checkpoint, there is too little to tidy to be worth the pause. */
const WORTHWHILE_BYTES = 8 * 1024 * 1024;

/**
 * A recurring job. The embedded engine has none of a server's background processes, so without it dead rows
 * pile up, the planner has no statistics, and the log to replay after a power cut grows without end.
 */
export async function tidyEmbeddedDatabase({ db, config }: Store): Promise<void> {
  if (config.databaseUrl) return;
  const sinceCheckpoint = sql`pg_current_wal_insert_lsn() - redo_lsn`.mapWith(Number);
  const { bytes } = onlyRow(await db.select({ bytes: sinceCheckpoint }).from(sql`pg_control_checkpoint()`));
  if (bytes < WORTHWHILE_BYTES) return;
  // One at a time, so that shoppers' queries come in between.
  const tables = await queryRows<{ name: string }>(
    db,
    sql`select oid::regclass::text as name from pg_class where relkind = 'r' and relpersistence = 'p'`,
  );
  for (const { name } of tables) {
    await db.execute(sql`vacuum (truncate false) ${sql.raw(name)}`);
    await db.execute(sql`analyze ${sql.raw(name)}`);
  }
  await db.execute(sql`checkpoint`);
}

/**
 * A recurring job. A prepared statement keeps its plan until a table is analysed, and one that was made for a small
 * table reads it whole, as after an import or in a rush.
 */
export async function analyzeGrownTables({ db, config }: Store): Promise<void> {
  if (config.databaseUrl) return;
  const grown = await queryRows<{ name: string }>(
    db,
    sql`select oid::regclass::text as name from pg_class
        where relkind = 'r' and relnamespace = 'public'::regnamespace and pg_relation_size(oid) / 8192 > 2 * relpages + 10`,
  );
  for (const { name } of grown) await db.execute(sql`analyze ${sql.raw(name)}`);
}
