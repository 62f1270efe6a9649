import fs from "node:fs";
import { cp, mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { afterAll, expect, inject, onTestFinished, test, vi } from "vitest";
import { openEmbedded } from "./embedded.ts";
import { startEngine } from "./engine/engine.js";
import { tidyEmbeddedDatabase } from "./upkeep.ts";

async function copyOfTemplate(): Promise<string> {
  const folder = await mkdtemp(join(inject("storesDir"), "embedded-"));
  await cp(join(inject("templateDir"), "database"), folder, { recursive: true });
  return folder;
}

const { db, close } = await openEmbedded(await copyOfTemplate());
afterAll(close);

test("a commit syncs the write-ahead log to the disk before it returns", async () => {
  // On this thread, where its calls can be seen.
  const folder = await copyOfTemplate();
  const engine = await startEngine(folder, expect.unreachable);
  const fsync = vi.spyOn(fs, "fsyncSync");
  onTestFinished(async () => {
    fsync.mockRestore();
    await engine.close();
  });
  const logFiles = fs
    .readdirSync(join(folder, "pg_wal"))
    .map((name) => fs.statSync(join(folder, "pg_wal", name)));
  const isLog = (descriptor: number) => logFiles.some(({ ino }) => ino === fs.fstatSync(descriptor).ino);

  for (const es of ["Viandas", "Granos", "Aseo"]) {
    await engine.transaction(async (tx) => {
      await tx.query("insert into categories (name) values ($1)", [{ es }]);
      fsync.mockClear();
    });
    expect(fsync.mock.calls.filter(([descriptor]) => isLog(descriptor))).not.toEqual([]);
  }
});

test("the upkeep makes a checkpoint after many writes, and none while idle", async () => {
  const checkpoint = () => db.select({ at: sql`redo_lsn::text` }).from(sql`pg_control_checkpoint()`);
  const tidy = () => tidyEmbeddedDatabase({ db, config: { databaseUrl: undefined } });
  await db.execute(sql`create table filler as select repeat('x', 1000) from generate_series(1, 9000)`);
  const before = await checkpoint();
  await tidy();
  const after = await checkpoint();
  await tidy();
  expect(after).not.toEqual(before);
  expect(await checkpoint()).toEqual(after);
});
