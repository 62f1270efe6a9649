import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { writeBackupFile } from "#server/office/backup/format.ts";
import { jabita, killAt, newFolder, refusal, refusedStart } from "../../src/cli/testing/processes.ts";
import { query, startCluster } from "./support/postgres.ts";
import { RELEASED_BACKUP } from "./support/released-store.ts";

const cluster = await startCluster();
const NEWER_STORE = refusal(
  "The database was written by a newer release of Jabita. Upgrade Jabita to open it.",
);
const TABLES = "select tablename from pg_tables where schemaname not in ('pg_catalog', 'information_schema')";

async function hashesIn(folder: string): Promise<Record<string, string>> {
  const hashes: Record<string, string> = {};
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    if (entry.isFile())
      hashes[file] = createHash("sha256")
        .update(await readFile(file))
        .digest("hex");
  }
  return hashes;
}

test("a store goes from the embedded engine to PostgreSQL and back with nothing changed", async () => {
  const stops = [{}, { DATABASE_URL: await cluster.newDatabase() }, {}] as Record<string, string>[];
  const contents: string[][] = [];
  let file = RELEASED_BACKUP;
  for (const settings of stops) {
    const folder = await newFolder(settings.DATABASE_URL ? undefined : "no-store");
    expect(await jabita(folder, ["restore", file], settings)).toMatchObject({ code: 0, err: "" });
    file = join(folder, "store.backup");
    expect(await jabita(folder, ["backup", file], settings)).toMatchObject({ code: 0, err: "" });
    // Without the header and the checksum, which hold the time.
    contents.push(
      gunzipSync(await readFile(file))
        .toString()
        .split("\n")
        .slice(1, -2)
        .sort(),
    );
  }
  expect(contents[0]?.length).toBeGreaterThan(30);
  expect(contents[1]).toEqual(contents[0]);
  expect(contents[2]).toEqual(contents[0]);
});

test("a restore killed on PostgreSQL keeps the demo out, even from another folder, and works again", async () => {
  const [folder, settings] = [await newFolder(), { DATABASE_URL: await cluster.newDatabase() }];
  await killAt("/media/", folder, ["restore", RELEASED_BACKUP], settings);
  for (const cwd of [folder, await newFolder()])
    expect(await refusedStart(cwd, settings)).toContain("a restore has not finished");
  expect(await jabita(folder, ["restore", RELEASED_BACKUP], settings)).toMatchObject({ code: 0, err: "" });
});

test("an embedded store is not hidden by a demo when DATABASE_URL is set", async () => {
  const settings = { DATABASE_URL: await cluster.newDatabase() };
  expect(await refusedStart(await newFolder("empty-store"), settings)).toContain(
    "holds an embedded database",
  );
});

test("an embedded store of a newer release is refused, and not a byte of it changes", async () => {
  const folder = await newFolder("empty-store");
  const stamp = join(folder, "data", "database", "JABITA_SCHEMA");
  await writeFile(stamp, `${Number(await readFile(stamp, "utf8")) + 1}\n`);
  const before = await hashesIn(folder);
  for (const args of [["start"], ["export"], ["restore", RELEASED_BACKUP]])
    expect(await jabita(folder, args)).toEqual(NEWER_STORE);
  expect(await hashesIn(folder)).toEqual(before);
});

test("on PostgreSQL it is refused before the migrations make anything", async () => {
  const DATABASE_URL = await cluster.newDatabase();
  await query(
    DATABASE_URL,
    "create schema drizzle; create table drizzle.__drizzle_migrations as select 1 as id, 'later' as hash, 9999999999999 as created_at",
  );
  expect(await jabita(await newFolder(), ["start"], { DATABASE_URL })).toEqual(NEWER_STORE);
  expect(await query(DATABASE_URL, TABLES)).toEqual([{ tablename: "__drizzle_migrations" }]);
});

test("a newer or truncated backup is refused before any database is made", async () => {
  const folder = await newFolder();
  const [newer, cut] = [join(folder, "newer.backup"), join(folder, "cut.backup")];
  await writeBackupFile(
    newer,
    { migration: "9999_later", createdAt: "2099-01-01T00:00:00.000Z" },
    async () => {},
  );
  await writeFile(cut, (await readFile(RELEASED_BACKUP)).subarray(0, 2000));
  const DATABASE_URL = await cluster.newDatabase();
  expect(await jabita(folder, ["restore", newer], { DATABASE_URL })).toEqual(
    refusal(`${newer} was written by a newer release of Jabita. Upgrade Jabita to restore it.`),
  );
  expect(await jabita(folder, ["restore", cut])).toEqual(
    refusal(`${cut} is damaged or cut short. Nothing was restored.`),
  );
  expect(await query(DATABASE_URL, TABLES)).toEqual([]);
  expect(existsSync(join(folder, "data"))).toBe(false);
});
