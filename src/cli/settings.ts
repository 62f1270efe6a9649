import { readFile } from "node:fs/promises";
import { parseEnv } from "node:util";
import { errorCode, failWith } from "./system-errors.ts";

export type Environment = Record<string, string | undefined>;

/** The environment, over the `.env` file of the working folder. */
export async function readEnvironment(): Promise<Environment> {
  const file = await readFile(".env", "utf8").catch((error) =>
    errorCode(error) === "ENOENT" ? "" : failWith("Cannot read .env")(error),
  );
  // Notepad starts a file with a byte order mark, which would become part of the first name.
  return { ...parseEnv(file.replace(/^\uFEFF/, "")), ...process.env };
}
