import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { expect, inject } from "vitest";
import { packageFile } from "#server/platform/package-files.ts";

export interface Outcome {
  code: number | null;
  out: string;
  err: string;
}

export interface Launched {
  child: ChildProcessWithoutNullStreams;
  ended: Promise<Outcome>;
  /** The store's address once it is open, or null if the process ends first. */
  opened: Promise<string | null>;
}

export interface OpenStore extends Launched {
  url: string;
  stop(signal?: NodeJS.Signals): Promise<Outcome>;
}

type Settings = Record<string, string>;

const children: ChildProcessWithoutNullStreams[] = [];

export function killLaunched(): void {
  for (const child of children.splice(0)) child.kill("SIGKILL");
}

/** A working folder. With a template, its `data` is a copy of that data folder. */
export async function newFolder(template?: "no-store" | "empty-store"): Promise<string> {
  const folder = await mkdtemp(join(inject("scratchDir"), "t-"));
  if (template) await cp(join(inject("scratchDir"), template), join(folder, "data"), { recursive: true });
  return folder;
}

/** None of the developer's own settings reaches the program. */
export function launchProgram(
  program: string,
  cwd: string,
  args: string[],
  settings: Settings = {},
): Launched {
  const { PATH, HOME, SystemRoot } = process.env;
  const child = spawn(program, args, { cwd, env: { PATH, HOME, SystemRoot, PORT: "0", ...settings } });
  children.push(child);
  const printed = { out: "", err: "" };
  child.stderr.setEncoding("utf8").on("data", (text) => {
    printed.err += text;
  });
  const ended = once(child, "close").then(([code]) => ({ code, ...printed }));
  const opened = new Promise<string | null>((resolve) => {
    child.stdout.setEncoding("utf8").on("data", (text) => {
      printed.out += text;
      const [, url] = /^Jabita is open at (\S+)\n/m.exec(printed.out) ?? [];
      if (url) resolve(url);
    });
    ended.then(() => resolve(null));
  });
  return { child, ended, opened };
}

export function launch(cwd: string, args: string[], settings?: Settings): Launched {
  return launchProgram(
    process.execPath,
    cwd,
    [...inject("nodeFlags"), packageFile("bin", "jabita.js"), ...args],
    settings,
  );
}

export function jabita(cwd: string, args: string[], settings?: Settings, input = ""): Promise<Outcome> {
  const { child, ended } = launch(cwd, args, settings);
  child.stdin.end(input);
  return ended;
}

/** Runs the command, and kills it as it is about to put in place a file whose path has `moment`. */
export async function killAt(
  moment: string,
  cwd: string,
  args: string[],
  settings?: Settings,
): Promise<void> {
  const NODE_OPTIONS = `--import=${new URL("kill-at.js", import.meta.url)}`;
  const { child, ended } = launch(cwd, args, { ...settings, NODE_OPTIONS, KILL_AT: moment });
  await ended;
  expect(child.signalCode).toBe("SIGKILL");
}

/** What a `start` that must not open says. */
export async function refusedStart(cwd: string, settings?: Settings): Promise<string> {
  const { opened, ended } = launch(cwd, ["start"], settings);
  expect(await opened).toBeNull();
  expect(await ended).toMatchObject({ code: 1, out: "" });
  return (await ended).err;
}

export async function openStore(cwd: string, settings?: Settings): Promise<OpenStore> {
  const launched = launch(cwd, ["start"], settings);
  const url = await launched.opened;
  if (!url) throw new Error(`The store did not open: ${(await launched.ended).err}`);
  return {
    ...launched,
    url,
    stop(signal = "SIGTERM") {
      launched.child.kill(signal);
      return launched.ended;
    },
  };
}

/** What a refusal looks like: exit code 1 and one line, with no stack trace. */
export function refusal(line: string): Outcome {
  return { code: 1, out: "", err: `${line}\n` };
}
