import fs from "node:fs";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, inject, onTestFinished, test, vi } from "vitest";
import { categories } from "../../catalog/tables.ts";
import { openEmbedded } from "./embedded.ts";

test("a commit syncs the write-ahead log to the disk before it returns", async () => {
  const folder = await mkdtemp(join(tmpdir(), "jabita-fsync-"));
  await cp(join(inject("templateDir"), "database"), folder, { recursive: true });
  const { db, close } = await openEmbedded(folder);
  const fsync = vi.spyOn(fs, "fsyncSync");
  onTestFinished(async () => {
    fsync.mockRestore();
    await close();
    await rm(folder, { recursive: true });
  });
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
