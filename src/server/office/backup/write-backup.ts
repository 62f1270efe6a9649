import { statSync } from "node:fs";
import { dirname } from "node:path";
import { sql } from "drizzle-orm";
import { catalogCacheOf } from "#server/catalog/shelf/snapshot.ts";
import { type Db, onlyRow, queryRows } from "#server/platform/database/database.ts";
import { readMigrations } from "#server/platform/database/migrations.ts";
import type { Originals } from "#server/platform/media/originals.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { removeAbandoned } from "#server/platform/partial-files.ts";
import type { Services } from "#server/platform/services/services.ts";
import { type AddEntry, isBackupFile, type SequenceEntry, writeBackupFile } from "./format.ts";
import { inPublic, listTables, type Table } from "./schema.ts";

const ROWS_PER_ENTRY = 500;
/** An entry is held in memory whole, and such a row may be a picture. */
const BINARY_ROWS_PER_ENTRY = 10;
/** Uploads, which are large and swept within days; mail and alerts, which a restore would send again; this backup's own turn. */
const WORK_IN_HAND = /^import_|^mail_queue$|^telegram_alerts$|^daily_backups$/;

/** Values go as PostgreSQL's own text, which loses no digit and reads back on any version. */
async function addTable(tx: Db, table: Table, add: AddEntry): Promise<void> {
  const columns = table.columns.map(({ name }) => name);
  const values = sql.join(
    columns.map((name) => sql`${sql.identifier(name)}::text`),
    sql`, `,
  );
  await tx.execute(
    sql`declare backup no scroll cursor for select to_json(array[${values}]) as row from ${inPublic(table.name)}`,
  );
  const size = table.columns.some(({ type }) => type === "bytea") ? BINARY_ROWS_PER_ENTRY : ROWS_PER_ENTRY;
  for (;;) {
    const batch = await queryRows<{ row: (string | null)[] }>(tx, sql.raw(`fetch ${size} from backup`));
    if (batch.length === 0) break;
    await add({ table: table.name, columns, rows: batch.map(({ row }) => row) });
  }
  await tx.execute(sql`close backup`);
}

async function addDatabase(tx: Db, add: AddEntry): Promise<void> {
  await tx.execute(sql`set local datestyle = iso`);
  for (const table of await listTables(tx)) {
    if (!WORK_IN_HAND.test(table.name)) await addTable(tx, table, add);
  }
  const sequences = await queryRows<SequenceEntry>(
    tx,
    sql`select sequencename as sequence, last_value::text as value from pg_sequences
        where schemaname = 'public' and last_value is not null`,
  );
  for (const sequence of sequences) await add(sequence);
}

async function addPictures(originals: Originals, add: AddEntry): Promise<void> {
  for (const picture of await originals.list()) {
    const content = await originals.read(picture);
    if (content) await add({ picture, base64: content.toString("base64") });
  }
}

async function refuseOtherFile(file: string): Promise<void> {
  const existing = statSync(file, { throwIfNoEntry: false });
  if (!existing || (existing.isFile() && (existing.size === 0 || (await isBackupFile(file))))) return;
  throw new OperatorError(
    `${file} exists and is not a Jabita backup, so it was left alone. Choose another name.`,
  );
}

/**
 * The store as it was at one instant. It replaces an earlier backup of that name, and no other file.
 * `beforeEntry` gives up by throwing.
 */
export async function writeBackup(
  { db, media, now }: Services,
  file: string,
  beforeEntry?: () => Promise<void>,
): Promise<void> {
  await refuseOtherFile(file);
  await removeAbandoned(dirname(file), now());
  const about = { migration: onlyRow(readMigrations().slice(-1)).name, createdAt: now().toISOString() };
  await writeBackupFile(file, about, async (write) => {
    const add: AddEntry = async (entry) => {
      await beforeEntry?.();
      await write(entry);
    };
    const addAll = async (tx: Db): Promise<void> => {
      await catalogCacheOf(db).letShoppersBrowse(tx);
      await addDatabase(tx, add);
    };
    await db.transaction(addAll, {
      isolationLevel: "repeatable read",
      accessMode: "read only",
    });
    // A picture is saved before any row names it, so reading them last misses none.
    await addPictures(media.originals, add);
  });
}
