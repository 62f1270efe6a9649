import { type ChildProcess, execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { type ReceivedMail, readMailbox } from "#server/testing/mailbox.ts";

const BIN = fileURLToPath(new URL("../../bin/jabita.js", import.meta.url));
const NODE_FLAGS = process.env.E2E_NODE_FLAGS?.split(" ") ?? [];

/** In the demo's template, beside the data. */
export const OWNER_FILE = "owner.json";

export interface Account {
  email: string;
  password: string;
}

/** The owner that `jabita init` has made. */
export function printedOwner(output: string): Account {
  const [, email, password] = /^Owner: (\S+)\nPassword: (\S+)$/m.exec(output) ?? [];
  if (!email || !password) throw new Error(`No owner in: ${output}`);
  return { email, password };
}

/** A module that moves the process's `Date` forward. */
function clockAhead(hours: number): string {
  const source = `const Real = Date, now = () => Real.now() + ${hours} * 3600000;
    globalThis.Date = new Proxy(Real, {
      construct: (_, parts) => new Real(...(parts.length ? parts : [now()])),
      get: (_, name) => (name === "now" ? now : Real[name]),
    });`;
  return `data:text/javascript,${encodeURIComponent(source)}`;
}

/** The built `jabita` command on a data folder of its own, as a merchant would run it. */
export class RunningStore {
  readonly dataDir: string;
  url = "";
  readonly #settings: NodeJS.ProcessEnv;
  #server: ChildProcess | undefined;

  private constructor(dataDir: string, settings: NodeJS.ProcessEnv) {
    this.#settings = settings;
    this.dataDir = dataDir;
  }

  /** Not started yet. Copying a data folder is much quicker than making the demo store again. */
  static async create(template?: string, settings: NodeJS.ProcessEnv = {}): Promise<RunningStore> {
    const dataDir = await mkdtemp(join(tmpdir(), "jabita-e2e-"));
    if (template) await cp(template, dataDir, { recursive: true });
    return new RunningStore(dataDir, settings);
  }

  /** An empty real store with its owner, not started yet. */
  static async createReal(email: string): Promise<RunningStore> {
    const store = await RunningStore.create();
    const owner = printedOwner(await store.run("init", "--email", email));
    await writeFile(join(store.dataDir, OWNER_FILE), JSON.stringify(owner));
    return store;
  }

  get pid(): number | undefined {
    return this.#server?.pid;
  }

  /** Away from the checkout's `.env`, and from the developer's own settings. */
  get #process(): { cwd: string; env: NodeJS.ProcessEnv } {
    // A restart keeps its port, so that open pages find the store again.
    const port = this.url ? new URL(this.url).port : "0";
    const env = { PATH: process.env.PATH, DATA_DIR: this.dataDir, PORT: port, LOG_LEVEL: "error" };
    return { cwd: this.dataDir, env: { ...env, DAILY_BACKUPS: "0", ...this.#settings } };
  }

  /** `hoursLater` sets the store's clock ahead, as if it had been off for that long. */
  async start({ hoursLater = 0 } = {}): Promise<void> {
    const clock = hoursLater > 0 ? ["--import", clockAhead(hoursLater)] : [];
    const server = spawn(process.execPath, [...NODE_FLAGS, ...clock, BIN, "start"], {
      ...this.#process,
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#server = server;
    this.url = await new Promise((resolve, reject) => {
      server.stdout.on("data", (text) => {
        const url = /is open at (\S+)/.exec(String(text))?.[1];
        if (url) resolve(url);
      });
      server.once("exit", (code) => reject(new Error(`The store ended with code ${code} before it opened.`)));
    });
  }

  /** As a blackout would: with no chance to tidy up. */
  async kill(): Promise<void> {
    if (this.#server?.kill("SIGKILL")) await once(this.#server, "exit");
  }

  async run(...command: string[]): Promise<string> {
    return (await promisify(execFile)(process.execPath, [...NODE_FLAGS, BIN, ...command], this.#process))
      .stdout;
  }

  /** Of a copy of the demo's template, or a store from `createReal`. */
  async owner(): Promise<Account> {
    return JSON.parse(await readFile(join(this.dataDir, OWNER_FILE), "utf8"));
  }

  /** Through the command, which takes a second to start. `products.ts` is quicker. */
  async importCsv(csv: string): Promise<void> {
    const file = join(this.dataDir, `${randomUUID()}.csv`);
    await writeFile(file, csv);
    await this.run("import", file);
  }

  /** Every mail this address has had, oldest first, once there are `atLeast` of them. */
  async mailbox(address: string, atLeast = 1): Promise<ReceivedMail[]> {
    const read = () => readMailbox(this.dataDir, address);
    await expect
      .poll(async () => (await read()).length, {
        message: `mail for ${address}`,
        intervals: [100],
        timeout: 15_000,
      })
      .toBeGreaterThanOrEqual(atLeast);
    return read();
  }

  async remove(): Promise<void> {
    await this.kill();
    await rm(this.dataDir, { recursive: true, force: true });
  }
}
