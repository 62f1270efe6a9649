import { createWriteStream } from "node:fs";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { pipeline } from "node:stream/promises";
import { PGlite } from "@electric-sql/pglite";
import { ZipFile } from "yazl";

/** Packs an embedded database with no tables into the file that it is given. Making one takes more memory than a store may. */

const folder = await mkdtemp(join(tmpdir(), "jabita-blank-"));
await (await PGlite.create(folder)).close();
const zip = new ZipFile();
for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
  const path = join(entry.parentPath, entry.name);
  if (entry.isDirectory()) zip.addEmptyDirectory(relative(folder, path));
  else zip.addFile(path, relative(folder, path));
}
zip.end();
await pipeline(zip.outputStream, createWriteStream(String(process.argv[2])));
await rm(folder, { recursive: true });
