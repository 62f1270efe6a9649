import { existsSync } from "node:fs";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Config } from "#server/platform/config.ts";
import { isDiskFull } from "#server/platform/disk-full.ts";

/** Small files in the data folder, which tell what happened there when the database cannot. */
interface Notes {
  /** The kind of store last made or begun here. */
  JABITA_STORE: "real" | "demo";
  /** The backup that a restore has begun to load. Empty if the file was refused. */
  JABITA_RESTORE: string;
}

/** A full disk leaves the note empty. The database's own error then says what to do. */
export async function writeNote<Name extends keyof Notes>(
  { dataDir }: Config,
  name: Name,
  text: Notes[Name],
): Promise<void> {
  await writeFile(join(dataDir, name), text, { flush: true }).catch((error: unknown) => {
    if (!isDiskFull(error)) throw error;
  });
}

export async function readNote({ dataDir }: Config, name: keyof Notes): Promise<string | undefined> {
  const file = join(dataDir, name);
  return existsSync(file) ? readFile(file, "utf8") : undefined;
}

export function removeNote({ dataDir }: Config, name: keyof Notes): Promise<void> {
  return rm(join(dataDir, name), { force: true });
}

/** Records a store that `init`, `import` or `restore` has just made, which ends any restore left unfinished. */
export async function noteStore(config: Config, kind: Notes["JABITA_STORE"]): Promise<void> {
  await writeNote(config, "JABITA_STORE", kind);
  await removeNote(config, "JABITA_RESTORE");
}
