import { readFile } from "node:fs/promises";
import { OperatorError } from "#server/platform/operator-error.ts";
import { packageFile } from "#server/platform/package-files.ts";
import { describeCommand, parseArguments } from "./arguments.ts";
import { carryOut } from "./carry-out.ts";
import { COMMANDS } from "./commands/all.ts";
import type { Usage } from "./commands/command.ts";
import { loadBuiltSite } from "./serve/site.ts";
import { runToExit, terminal } from "./system/terminal.ts";

const START: Usage = { name: "start", summary: "Open the store. On a first start, make the demo" };

const HELP = `Usage: jabita COMMAND

${[START, ...COMMANDS].map(describeCommand).join("")}
Settings come from the environment or from .env:
PORT, HOST, DATA_DIR, DATABASE_URL, PUBLIC_URL, SMTP_URL, LOG_LEVEL.

"jabita --version" prints the release.
`;

async function dispatch([name, ...rest]: string[], typedIn: string): Promise<number> {
  if (name === undefined) throw new OperatorError(HELP.trimEnd());
  const command = COMMANDS.find((known) => known.name === name);

  if (name === "help" || [name, ...rest].some((arg) => arg === "--help" || arg === "-h")) {
    terminal.out(HELP);
  } else if (name === "--version" || name === "-v") {
    terminal.out(`${JSON.parse(await readFile(packageFile("package.json"), "utf8")).version}\n`);
  } else if (name === START.name) {
    parseArguments(START, rest, typedIn);
    // The other commands need not load every route.
    const { start } = await import("./start.ts");
    await start(loadBuiltSite);
  } else if (command) {
    return carryOut(command, await command.prepare(parseArguments(command, rest, typedIn)));
  } else {
    throw new OperatorError(`There is no command "${name}". "jabita --help" lists them.`);
  }
  return 0;
}

/** `typedIn` is where a relative FILE starts from, when that is not the working folder. */
export function main(args: string[], typedIn: string = process.cwd()): Promise<never> {
  return runToExit(() => dispatch(args, typedIn));
}
