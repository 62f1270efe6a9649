import { join } from "node:path";
import { openEmbedded } from "#server/platform/database/embedded.ts";
import { RunningStore } from "../../tests/support/running-store.ts";
import { Browser } from "./browser.ts";
import { type Postgres, runSql } from "./postgres.ts";
import { growTo, type Size } from "./seed.ts";

const OWNER = "merchant@example.com";
/** So that each guest can have an address of their own. */
const SETTINGS = { TRUST_PROXY: "1" };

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
export async function storeOnPostgres(postgres: Postgres, size: Size): Promise<SeededStore> {
  const DATABASE_URL = await postgres.createDatabase();
  const store = await RunningStore.create(undefined, { ...SETTINGS, DATABASE_URL });
  await store.run("init", "--demo");
  await runSql(DATABASE_URL, growTo(size));
  return withOwner(store);
}

/** Not started yet. */
export async function embeddedStore(size: Size): Promise<SeededStore> {
  const store = await RunningStore.create(process.env.E2E_TEMPLATE, SETTINGS);
  const { db, close } = await openEmbedded(join(store.dataDir, "database"));
  for (const statement of growTo(size)) await db.execute(statement);
  await close();
  return withOwner(store);
}
