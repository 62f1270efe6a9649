import { constants, createReadStream } from "node:fs";
import { access, stat } from "node:fs/promises";
import { OperatorError } from "#server/platform/operator-error.ts";
import { failWith } from "../system/system-errors.ts";

/** Gives the file's size, which is 0 for a pipe. */
export async function requireReadable(file: string): Promise<number> {
  const entry = await access(file, constants.R_OK)
    .then(() => stat(file))
    .catch(failWith(`Cannot read ${file}`));
  if (entry.isDirectory()) throw new OperatorError(`Cannot read ${file}: it is a folder.`);
  return entry.size;
}

export async function readWithin(file: string, maxBytes: number): Promise<Buffer> {
  const tooLarge = new OperatorError(
    `${file} is over the limit of ${maxBytes / 1024 ** 2} MB. Split it into smaller files.`,
  );
  if ((await requireReadable(file)) > maxBytes) throw tooLarge;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of createReadStream(file)) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
