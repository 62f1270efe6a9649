import { expect, test } from "vitest";
import { jabita, newFolder, openStore } from "../src/cli/testing/processes.ts";
import { startCluster } from "./support/postgres.ts";

const cluster = await startCluster();

test("two processes open one store", async () => {
  const settings = { DATABASE_URL: await cluster.newDatabase() };
  expect((await jabita(await newFolder(), ["init"], settings)).code).toBe(0);
  for (const store of [
    await openStore(await newFolder(), settings),
    await openStore(await newFolder(), settings),
  ]) {
    expect((await fetch(`${store.url}/healthz`)).status).toBe(200);
  }
});
