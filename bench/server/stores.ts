import { readFileSync } from "node:fs";
import { cp } from "node:fs/promises";
import { basename, join } from "node:path";
import { openEmbedded } from "#server/platform/database/embedded.ts";
import { packageFile } from "#server/platform/package-files.ts";
import { sourceFingerprint } from "../../scripts/fingerprint.js";
import { template } from "../../tests/setup/templates.js";
import { RunningStore } from "../../tests/support/running-store.ts";
import { Browser } from "./browser.ts";
import { type Postgres, runSql } from "./postgres.ts";
import { growTo, type Size } from "./seed.ts";

export const OWNER = "merchant@example.com";
const UNIT = readFileSync(packageFile("deploy", "jabita.service"), "utf8");
export const SETTINGS: NodeJS.ProcessEnv = {
  // So that each guest can have an address of their own.
  TRUST_PROXY: "1",
  GLIBC_TUNABLES: process.env.BENCH_BARE ? undefined : /GLIBC_TUNABLES=(\S+)/.exec(UNIT)?.[1],
};

export interface SeededStore {
  store: RunningStore;
  /** Once the store has started. */
  logInOwner(): Promise<Browser>;
}

async function withOwner(store: RunningStore): Promise<SeededStore> {
  const password = /Password: (\S+)/.exec(await store.run("owner", "--email", OWNER))?.[1];
  return {
    store,
    async logInOwner() {
      const owner = new Browser(store.url);
      await owner.get("/sanctum/csrf-cookie");
      await owner.send("POST", "/api/login", { email: OWNER, password });
      return owner;
    },
  };
}

/** Not started yet. */
export async function storeOnPostgres(
  postgres: Postgres,
  size: Size,
  settings: NodeJS.ProcessEnv = {},
): Promise<SeededStore> {
  const DATABASE_URL = await postgres.createDatabase();
  const store = await RunningStore.create(undefined, { ...SETTINGS, ...settings, DATABASE_URL });
  await store.run("init", "--demo");
  await runSql(DATABASE_URL, growTo(size));
  return withOwner(store);
}

/** Not started yet. Growing a large one takes long, so it is kept for as long as the demo that it grew from. */
export async function embeddedStore(size: Size, settings: NodeJS.ProcessEnv = {}): Promise<SeededStore> {
  const demo = String(process.env.E2E_TEMPLATE);
  const version = `${basename(demo)}-${sourceFingerprint(["bench/server/seed.ts"])}`;
  const grown = await template(`bench-${Object.values(size).join("-")}`, version, async (folder) => {
    await cp(demo, folder, { recursive: true });
    const { db, close } = await openEmbedded(join(folder, "database"));
    for (const statement of growTo(size)) await db.execute(statement);
    await close();
  });
  return withOwner(await RunningStore.create(grown, { ...SETTINGS, ...settings }));
}
