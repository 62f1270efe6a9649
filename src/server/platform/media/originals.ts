import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeDurably } from "../durable-files.ts";

/** A plain file name, which cannot lead out of the folder or the bucket's prefix. */
export const PICTURE_NAME: RegExp = /^[\w-]+\.\w+$/;

/**
 * Where the pictures are kept as saved, each under a name like `<id>.webp`.
 * It may be on another machine, so never call it inside a transaction.
 */
export interface Originals {
  list(): Promise<string[]>;
  has(name: string): Promise<boolean>;
  /** Null when there is no such picture. */
  read(name: string): Promise<Buffer | null>;
  write(name: string, content: Uint8Array): Promise<void>;
}

export function originalsInFolder(folder: string): Originals {
  const has = async (name: string): Promise<boolean> => existsSync(join(folder, name));
  return {
    has,
    list: async () =>
      (existsSync(folder) ? await readdir(folder) : []).filter((name) => PICTURE_NAME.test(name)),
    read: async (name) => ((await has(name)) ? readFile(join(folder, name)) : null),
    write: (name, content) => writeDurably(join(folder, name), content),
  };
}
