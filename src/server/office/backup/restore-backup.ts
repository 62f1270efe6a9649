import { getTableName, sql } from "drizzle-orm";
import { catalogVersion } from "#server/catalog/products/tables.ts";
import { type Db, queryRows } from "#server/platform/database/database.ts";
import { type Migration, readMigrations } from "#server/platform/database/migrations.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import type { Services } from "#server/platform/services/services.ts";
import { type Header, newerBackup, type RowsEntry, readEntries, readHeader } from "./format.ts";
import {
  dropSchemaObjects,
  executeAll,
  inPublic,
  listTables,
  type Table,
  withoutKeysOrTriggers,
} from "./schema.ts";
import { markRestore, unmarkRestore } from "./unfinished-restore.ts";

/** These have rows in a database that has no store yet. */
const FILLED_BY_MIGRATIONS: string[] = [getTableName(catalogVersion)];

export class NotEmpty extends OperatorError {
  constructor() {
    super(
      "This database is not empty, and a restore never overwrites. Set DATA_DIR or DATABASE_URL to a new, empty one.",
    );
  }
}

async function refuseUnlessEmpty(tx: Db): Promise<void> {
  for (const { name } of await listTables(tx)) {
    if (FILLED_BY_MIGRATIONS.includes(name)) continue;
    await tx.execute(sql`lock table ${inPublic(name)} in exclusive mode`);
    if ((await queryRows(tx, sql`select 1 from ${inPublic(name)} limit 1`)).length > 0) throw new NotEmpty();
  }
}

async function insertRows(tx: Db, tables: Table[], { table, columns, rows }: RowsEntry): Promise<void> {
  const known = tables.find(({ name }) => name === table)?.columns;
  const values = columns.map((column, index) => {
    const type = known?.find(({ name }) => name === column)?.type;
    if (!type)
      throw new OperatorError(
        `The backup has ${table}.${column}, which is not Jabita's. Nothing was restored.`,
      );
    return sql.raw(`(value ->> ${index})::${type}`);
  });
  await tx.execute(
    sql`insert into ${inPublic(table)} (${sql.join(columns.map(sql.identifier), sql`, `)}) overriding system value
        select ${sql.join(values, sql`, `)} from json_array_elements(${JSON.stringify(rows)}::text::json)`,
  );
}

async function load(tx: Db, file: string): Promise<void> {
  const tables = await listTables(tx);
  for (const { name } of tables) await tx.execute(sql`delete from ${inPublic(name)}`);
  await readEntries(file, async (entry) => {
    if ("table" in entry) return insertRows(tx, tables, entry);
    if ("picture" in entry) return;
    await tx.execute(sql`select setval('public.' || quote_ident(${entry.sequence}), ${entry.value}::bigint)`);
  });
}

async function replay(tx: Db, migrations: Migration[]): Promise<void> {
  // A table with a trigger still to fire cannot be altered.
  await tx.execute(sql`set constraints all immediate`);
  await executeAll(
    tx,
    migrations.flatMap(({ statements }) => statements),
  );
}

/** Reads the whole file and writes nothing. `applied` is how many migrations its store had. */
export async function checkBackup(file: string): Promise<{ about: Header; applied: number }> {
  const about = await readHeader(file);
  const applied = readMigrations().findIndex(({ name }) => name === about.migration) + 1;
  // Before the entries: a newer release may have kinds of them that would look like damage.
  if (applied === 0) throw newerBackup(file);
  await readEntries(file, async () => {});
  return { about, applied };
}

/**
 * Fills an empty database, all or nothing. An older backup is loaded into the schema of its day,
 * and the later migrations then run on its data.
 */
export async function restoreBackup({ db, media }: Services, file: string): Promise<Header> {
  const { about, applied } = await checkBackup(file);
  const migrations = readMigrations();

  // The pictures go first, and outside the transaction. A store that is not empty gets none.
  await db.transaction(async (tx) => {
    await refuseUnlessEmpty(tx);
    await markRestore(tx);
  });
  await readEntries(file, async (entry) => {
    if ("picture" in entry) await media.originals.write(entry.picture, Buffer.from(entry.base64, "base64"));
  });

  await db.transaction(async (tx) => {
    await refuseUnlessEmpty(tx);
    if (applied < migrations.length) {
      await dropSchemaObjects(tx);
      await replay(tx, migrations.slice(0, applied));
    }
    await withoutKeysOrTriggers(tx, () => load(tx, file));
    await replay(tx, migrations.slice(applied));
    await unmarkRestore(tx);
  });
  return about;
}
