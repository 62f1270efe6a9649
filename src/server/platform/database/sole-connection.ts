import { getTableName, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import { connectionOf, type Db } from "./database.ts";
import { Turn, TurnPool } from "./engine/turns.ts";

/** What follows from the embedded engine's having one connection. On a PostgreSQL server these do nothing. */

/**
 * For a transaction that may last seconds: from here on, plain reads run between its statements, which must be short.
 * They wait only for a table that it has written, unless that is among `copied`. False if nobody waits in any case.
 */
export async function letReadsIn(tx: Db, ...copied: PgTable[]): Promise<boolean> {
  const connection = connectionOf(tx);
  if (!(connection instanceof Turn)) return false;
  await connection.lend(copied.map(getTableName));
  return true;
}

/**
 * Tells `hear` of each notification on a channel before the commit that sent it returns. False on a server, where
 * another process's commit may return first.
 */
export async function hearEveryCommit(
  db: Db,
  channel: string,
  hear: (text: string) => void,
): Promise<boolean> {
  const connection = connectionOf(db);
  if (!(connection instanceof TurnPool)) return false;
  connection.client
    .setMaxListeners(0)
    .on("notification", (heard) => heard.channel === channel && hear(heard.payload ?? ""));
  await db.execute(sql`listen ${sql.identifier(channel)}`);
  return true;
}
