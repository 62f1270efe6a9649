import { readdir } from "node:fs/promises";

/** The names in a folder that match. A folder that is missing, or cannot be read, shows none. */
export async function namesIn(folder: string, pattern: RegExp = /./): Promise<string[]> {
  return (await readdir(folder).catch(() => [])).filter((name) => pattern.test(name));
}
