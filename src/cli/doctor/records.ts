import { sql } from "drizzle-orm";
import type { Localized } from "#domain/text/language.ts";
import { hasStore } from "#server/app/empty-store/create-store.ts";
import { lastBackupProblem } from "#server/office/backup/daily.ts";
import type { Config } from "#server/platform/config.ts";
import { type Db, onlyRow, queryRows } from "#server/platform/database/database.ts";
import { databaseMark } from "#server/platform/http/health.ts";
import type { Sender } from "#server/platform/mail/sender.ts";
import { countUnsentMail, type UnsentMail } from "#server/platform/mail/unsent-mail.ts";
import { loadSettings } from "#server/terms/settings/row.ts";

/** All that the doctor needs of a store's database, so that it need not keep it while others answer. */
export interface Records {
  settings: Pick<Sender, "isDemo" | "mailAccount">;
  mark: string;
  unsentMail: UnsentMail;
  backupProblem: Localized | null;
  /** In milliseconds, how far ahead of this machine's clock each is. */
  ahead: { database: number; newestRow: number | null };
  /** PostgreSQL's own folder, if this user may know it. */
  serverFolder: string | null;
}

async function readClocks(db: Db): Promise<Records["ahead"]> {
  const { newest } = onlyRow(
    await queryRows<{ newest: number | null }>(
      db,
      sql`select 1000 * extract(epoch from greatest(
            (select created_at from orders order by id desc limit 1),
            (select created_at from change_log order by id desc limit 1),
            (select created_at from users order by id desc limit 1)
          ))::float8 as newest`,
    ),
  );
  const asked = Date.now();
  const { now } = onlyRow(
    await queryRows<{ now: number }>(
      db,
      sql`select 1000 * extract(epoch from clock_timestamp())::float8 as now`,
    ),
  );
  return { database: now - (asked + Date.now()) / 2, newestRow: newest === null ? null : newest - asked };
}

/** Null if the database holds no store. It only reads. */
export async function readRecords(db: Db, config: Config): Promise<Records | null> {
  const tables = await queryRows(db, sql`select where to_regclass('store_settings') is not null`);
  if (tables.length === 0 || !(await hasStore(db))) return null;
  const [folder] = await queryRows<{ setting: string }>(
    db,
    sql`select setting from pg_settings where name = 'data_directory'`,
  );
  return {
    settings: await loadSettings(db),
    mark: await databaseMark(db),
    unsentMail: await countUnsentMail(db),
    backupProblem: await lastBackupProblem({ db, config }),
    ahead: await readClocks(db),
    serverFolder: folder?.setting ?? null,
  };
}
