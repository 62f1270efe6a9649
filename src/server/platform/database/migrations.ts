import { readFileSync } from "node:fs";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { packageFile } from "../package-files.ts";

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
