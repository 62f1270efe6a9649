import fs from "node:fs";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { afterAll, expect, inject, onTestFinished, test, vi } from "vitest";
import { categories } from "#server/catalog/products/tables.ts";
import { openEmbedded } from "./embedded.ts";
import { tidyEmbeddedDatabase } from "./upkeep.ts";

const folder = await mkdtemp(join(tmpdir(), "jabita-embedded-"));
await cp(join(inject("templateDir"), "database"), folder, { recursive: true });
const { db, close } = await openEmbedded(folder);
afterAll(async () => {
  await close();
  await rm(folder, { recursive: true });
});

test("a commit syncs the write-ahead log to the disk before it returns", async () => {
  const fsync = vi.spyOn(fs, "fsyncSync");
  onTestFinished(() => fsync.mockRestore());
  const logFiles = fs
    .readdirSync(join(folder, "pg_wal"))
    .map((name) => fs.statSync(join(folder, "pg_wal", name)));
  const isLog = (descriptor: number) => logFiles.some(({ ino }) => ino === fs.fstatSync(descriptor).ino);

  for (const es of ["Viandas", "Granos", "Aseo"]) {
    await db.transaction(async (tx) => {
      await tx.insert(categories).values({ name: { es } });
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
