import { createWriteStream, existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import { EngineSocket } from "./socket.ts";

/** The build puts it beside this file. */
const PACKED = fileURLToPath(new URL(/* @vite-ignore */ "blank-database.zip", import.meta.url));

async function unpack(folder: string): Promise<void> {
  const { openPromise } = await import("yauzl");
  const zip = await openPromise(PACKED);
  for await (const entry of zip.eachEntry()) {
    const path = join(folder, entry.fileName);
    const isFolder = entry.fileName.endsWith("/");
    await mkdir(isFolder ? path : dirname(path), { recursive: true });
    if (!isFolder) await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(path));
  }
}

/** Writes a database with no tables. Code that runs from its source has the engine make one, which takes 700 MB. */
export async function writeBlankDatabase(folder: string): Promise<void> {
  if (existsSync(PACKED)) return unpack(folder);
  const death = await new EngineSocket(folder).shutDown();
  if (death) throw death;
}
