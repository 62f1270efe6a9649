import { readFileSync } from "node:fs";
import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { OperatorError } from "../operator-error.ts";
import { packageFile } from "../package-files.ts";
import { type Db, onlyRow, queryRows } from "./database.ts";

export interface Migration {
  /** Its file's name, without the extension. */
  name: string;
  /** What the database records it by. */
  writtenAt: number;
  statements: string[];
}

/** This release's migrations, oldest first. */
export function readMigrations(): Migration[] {
  const journal: { entries: { tag: string; when: number }[] } = JSON.parse(
    readFileSync(packageFile("migrations", "meta", "_journal.json"), "utf8"),
  );
  const files = readMigrationFiles({ migrationsFolder: packageFile("migrations") });
  return journal.entries.map(({ tag, when }, index) => ({
    name: tag,
    writtenAt: when,
    statements: files[index]?.sql ?? [],
  }));
}

/** Old code on a newer schema could damage the data without any query failing. */
export async function refuseNewerSchema(db: Db): Promise<void> {
  const { latest } = onlyRow(
    await queryRows<{ latest: string }>(
      db,
      sql`select max(created_at)::text as latest from drizzle.__drizzle_migrations`,
    ),
  );
  if (readMigrations().every(({ writtenAt }) => writtenAt < Number(latest))) {
    throw new OperatorError(
      "The database was written by a newer release of Jabita. Upgrade Jabita to open it.",
    );
  }
}
