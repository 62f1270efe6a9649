import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { cp, mkdir, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { sourceFingerprint } from "../../scripts/fingerprint.js";
import { root } from "../../scripts/run.js";
import { NODE_FLAGS } from "./speed.js";

/** Folders that are slow to make and quick to copy, kept in `.cache/templates`. */

const TEMPLATES = join(root, ".cache", "templates");

/**
 * @param {string} kind
 * @param {string} version Another version makes the folder again.
 * @param {(folder: string) => Promise<unknown>} make
 * @returns {Promise<string>} The folder.
 */
export async function template(kind, version, make) {
  const versions = join(TEMPLATES, kind);
  const folder = join(versions, version);
  if (existsSync(folder)) return folder;

  await mkdir(versions, { recursive: true });
  for (const old of (await readdir(versions)).filter((name) => !name.startsWith(version))) {
    await rm(join(versions, old), { recursive: true, force: true });
  }
  const partial = `${folder}.${process.pid}`;
  await make(partial);
  // Another run may have made the folder meanwhile.
  await (existsSync(folder) ? rm(partial, { recursive: true }) : rename(partial, folder));
  return folder;
}

/** An embedded database before its first migration. @returns {Promise<string>} */
export function blankDatabase() {
  const create = `import { PGlite } from "@electric-sql/pglite";
    await (await PGlite.create(process.argv[1])).close();`;
  return template(
    "database",
    sourceFingerprint(["node_modules/@electric-sql/pglite/package.json"]),
    (folder) =>
      promisify(execFile)(
        process.execPath,
        [...NODE_FLAGS, "--input-type=module", "--eval", create, folder],
        {
          cwd: root,
        },
      ),
  );
}

/**
 * @param {string} dataDir
 * @returns {Promise<string>} The database's folder.
 */
export async function addBlankDatabase(dataDir) {
  const folder = join(dataDir, "database");
  await cp(await blankDatabase(), folder, { recursive: true });
  return folder;
}
