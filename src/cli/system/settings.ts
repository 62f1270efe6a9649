import { readFile } from "node:fs/promises";
import { parseEnv } from "node:util";
import { errorCode, failWith } from "./system-errors.ts";

export type Environment = Record<string, string | undefined>;

/** The environment, over the `.env` file of the working folder. */
export async function readEnvironment(): Promise<Environment> {
  const file = await readFile(".env").catch((error) =>
    errorCode(error) === "ENOENT" ? undefined : failWith("Cannot read .env")(error),
  );
  // Unlike readFile, the decoder drops the byte order mark that Notepad puts before the first name.
  return { ...parseEnv(new TextDecoder().decode(file)), ...process.env };
}
