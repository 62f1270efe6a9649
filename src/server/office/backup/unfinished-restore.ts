import { sql } from "drizzle-orm";
import { type Db, queryRows } from "#server/platform/database/database.ts";

/** An empty table tells every machine that a restore was begun. It is outside `public`, which a restore replaces. */
const MARK = "drizzle.unfinished_restore";

export async function markRestore(tx: Db): Promise<void> {
  await tx.execute(sql.raw(`create table if not exists ${MARK} ()`));
}

export async function unmarkRestore(tx: Db): Promise<void> {
  await tx.execute(sql.raw(`drop table if exists ${MARK}`));
}

export async function isRestoreMarked(db: Db): Promise<boolean> {
  return (await queryRows(db, sql`select where to_regclass(${MARK}) is not null`)).length > 0;
}
