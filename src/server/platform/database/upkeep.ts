import { sql } from "drizzle-orm";
import type { Config } from "../config.ts";
import { type Db, onlyRow, queryRows } from "./database.ts";

/** Below this much log since the last checkpoint, there is too little to tidy to be worth the pause. */
const WORTHWHILE_BYTES = 8 * 1024 * 1024;

/**
 * A recurring job. The embedded engine has none of a server's background processes, so without it dead rows
 * pile up, the planner has no statistics, and the log to replay after a power cut grows without end.
 */
export async function tidyEmbeddedDatabase({
  db,
  config,
}: {
  db: Db;
  config: Pick<Config, "databaseUrl">;
}): Promise<void> {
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
