import { createHash } from "node:crypto";
import { once } from "node:events";
import { createReadStream, createWriteStream } from "node:fs";
import { open } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { z } from "zod";
import { writePartialThenRename } from "#server/platform/durable-files.ts";
import { PICTURE_NAME } from "#server/platform/media/originals.ts";
import { OperatorError } from "#server/platform/operator-error.ts";

/** A backup is gzipped lines of JSON: a header, entries, and a checksum. docs/backups.md describes it. */

const FORMAT = "jabita-backup";
const VERSION = 1;

const signature = z.object({ format: z.literal(FORMAT), version: z.int() });
const header = z.object({ migration: z.string(), createdAt: z.string() });
const entry = z.union([
  z.object({
    table: z.string(),
    columns: z.array(z.string()),
    rows: z.array(z.array(z.string().nullable())),
  }),
  z.object({ sequence: z.string(), value: z.string() }),
  z.object({ picture: z.string().regex(PICTURE_NAME), base64: z.string() }),
]);

export type Header = z.infer<typeof header>;
export type Entry = z.infer<typeof entry>;
export type RowsEntry = Extract<Entry, { table: string }>;
export type SequenceEntry = Extract<Entry, { sequence: string }>;
export type AddEntry = (entry: Entry) => Promise<void>;

export function newerBackup(file: string): OperatorError {
  return new OperatorError(`${file} was written by a newer release of Jabita. Upgrade Jabita to restore it.`);
}

function damaged(file: string): OperatorError {
  return new OperatorError(`${file} is damaged or cut short. Nothing was restored.`);
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

async function writeLines(
  partial: string,
  about: Header,
  fill: (add: AddEntry) => Promise<void>,
): Promise<void> {
  const handle = await open(partial, "wx", 0o600);
  const gzip = createGzip();
  const written = pipeline(gzip, createWriteStream(partial, { flags: "r+" }));
  // The pipeline hands any failure to `gzip`. It must reach `fill`, which has a transaction to end.
  written.catch(() => {});
  const checksum = createHash("sha256");
  const add = async (value: object): Promise<void> => {
    if (gzip.errored) throw gzip.errored;
    const line = `${JSON.stringify(value)}\n`;
    checksum.update(line);
    if (!gzip.write(line)) await once(gzip, "drain");
  };
  try {
    await add({ format: FORMAT, version: VERSION, ...about });
    await fill(add);
    gzip.end(`${JSON.stringify({ sha256: checksum.digest("hex") })}\n`);
    await written;
    await handle.sync();
  } finally {
    gzip.destroy();
    await written.catch(() => {});
    await handle.close();
  }
}

/** The file appears whole or not at all, and only its owner can read it. */
export function writeBackupFile(
  file: string,
  about: Header,
  fill: (add: AddEntry) => Promise<void>,
): Promise<void> {
  return writePartialThenRename(file, (partial) => writeLines(partial, about, fill));
}

/** Split by hand: `readline` also breaks at U+2028, which JSON leaves as it is inside a text. */
async function* readLines(file: string): AsyncGenerator<string> {
  const gunzip = createGunzip().setEncoding("utf8");
  // The pipeline hands any failure to `gunzip`, so the loop below is where it is seen.
  pipeline(createReadStream(file), gunzip).catch(() => {});
  let unfinished = "";
  try {
    for await (const chunk of gunzip) {
      const lines: string[] = chunk.split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      yield* lines;
    }
  } catch (error) {
    // Broken compression ends the lines early, which the readers then explain.
    if (!(error as NodeJS.ErrnoException).code?.startsWith("Z_")) throw error;
  }
}

async function readFirstLine(file: string): Promise<unknown> {
  for await (const line of readLines(file)) return parseLine(line);
  return undefined;
}

export async function isBackupFile(file: string): Promise<boolean> {
  return signature.safeParse(await readFirstLine(file)).success;
}

export async function readHeader(file: string): Promise<Header> {
  const first = await readFirstLine(file);
  const version = signature.safeParse(first).data?.version;
  if (version !== undefined && version > VERSION) throw newerBackup(file);
  const about = header.safeParse(first).data;
  if (version === undefined || !about)
    throw new OperatorError(`${file} is not a Jabita backup, or is damaged.`);
  return about;
}

/** Throws after the last entry if the checksum is missing or wrong. */
export async function readEntries(file: string, take: AddEntry): Promise<void> {
  const checksum = createHash("sha256");
  let linesRead = 0;
  let isSealed = false;
  for await (const line of readLines(file)) {
    if (isSealed) throw damaged(file);
    if (line.startsWith('{"sha256"')) {
      isSealed = line === JSON.stringify({ sha256: checksum.digest("hex") });
      if (!isSealed) break;
      continue;
    }
    checksum.update(`${line}\n`);
    if (linesRead++ === 0) continue;
    const parsed = entry.safeParse(parseLine(line));
    if (!parsed.success) break;
    await take(parsed.data);
  }
  if (!isSealed) throw damaged(file);
}
