import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { writeDurably } from "../durable-files.ts";
import { OperatorError } from "../operator-error.ts";
import { type Db, onlyRow, queryRows } from "./database.ts";
import { readMigrations } from "./migrations.ts";

/** Old code on a newer schema could damage the data without any query failing, so it refuses to open one. */

/** Holds the time of the latest migration applied. Merely starting the embedded engine writes to its files. */
const STAMP_FILE = "JABITA_SCHEMA";

export class NewerDatabase extends OperatorError {
  constructor() {
    super("The database was written by a newer release of Jabita. Upgrade Jabita to open it.");
  }
}

function latestKnown(): number {
  return Math.max(...readMigrations().map(({ writtenAt }) => writtenAt));
}

/** Only reads. Call it before the migrations. */
export async function refuseNewerSchema(db: Db): Promise<void> {
  const journal = await queryRows(
    db,
    sql`select where to_regclass('drizzle.__drizzle_migrations') is not null`,
  );
  if (journal.length === 0) return;
  const { latest } = onlyRow(
    await queryRows<{ latest: string | null }>(
      db,
      sql`select max(created_at)::text as latest from drizzle.__drizzle_migrations`,
    ),
  );
  if (Number(latest) > latestKnown()) throw new NewerDatabase();
}

function readStamp(folder: string): number {
  const file = join(folder, STAMP_FILE);
  return existsSync(file) ? Number(readFileSync(file, "utf8")) : 0;
}

export function refuseNewerStamp(folder: string): void {
  if (readStamp(folder) > latestKnown()) throw new NewerDatabase();
}

/** Call it after the migrations, so that an upgrade that fails leaves a store that the old release opens. */
export async function stampFolder(folder: string): Promise<void> {
  const latest = latestKnown();
  if (readStamp(folder) !== latest) await writeDurably(join(folder, STAMP_FILE), `${latest}\n`);
}
