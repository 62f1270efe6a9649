import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { OperatorError } from "#server/platform/operator-error.ts";
import type { Arguments, Usage } from "./commands/command.ts";

const HELP_COLUMN = 28;

function synopsis({ name, takesFile }: Usage): string {
  return takesFile ? `${name} FILE` : name;
}

export function describeCommand(usage: Usage): string {
  const flags = Object.entries(usage.flags ?? {}).map(
    ([name, { value = "", help }]) => `${`    --${name} ${value}`.padEnd(HELP_COLUMN)}${help}\n`,
  );
  return `${`  ${synopsis(usage)}`.padEnd(HELP_COLUMN)}${usage.summary}\n${flags.join("")}`;
}

/** Reads what follows a command's name. A relative FILE starts from `typedIn`. */
export function parseArguments(usage: Usage, args: string[], typedIn: string): Arguments {
  const refuse = (cause: string): never => {
    throw new OperatorError(`${cause}\n\n${describeCommand(usage).trimEnd()}`);
  };
  const known = new Map(Object.entries(usage.flags ?? {}));
  const options = Object.fromEntries(
    [...known].map(([name, { value, repeats = false }]) => [
      name,
      { type: value ? ("string" as const) : ("boolean" as const), multiple: repeats },
    ]),
  );
  // Not strict, because its own messages are written for programmers.
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });

  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const flag = known.get(token.name) ?? refuse(`"jabita ${usage.name}" has no flag ${token.rawName}.`);
    if (flag.value && (!token.value || token.value.startsWith("--")))
      refuse(`${token.rawName} needs a value: ${flag.value}.`);
    if (!flag.value && token.value !== undefined) refuse(`${token.rawName} takes no value.`);
  }
  const file = usage.takesFile ? positionals.shift() || refuse(`"jabita ${usage.name}" needs a FILE.`) : "";
  if (positionals.length > 0) refuse(`"jabita ${usage.name}" did not expect "${positionals[0]}".`);
  for (const [name, given] of Object.entries(values)) {
    if (known.get(name)?.value === "FILE") values[name] = resolve(typedIn, String(given));
  }
  return { file: file && resolve(typedIn, file), flags: values };
}
