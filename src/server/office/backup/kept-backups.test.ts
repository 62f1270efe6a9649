import fs from "node:fs";
import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { HOUR } from "#domain/time/durations.ts";
import { addDays, havanaDay, startOfHavanaDay } from "#domain/time/havana-time.ts";
import { changeLog } from "#server/people/change-log/tables.ts";
import { diskFullError } from "#server/platform/disk-full.ts";
import { writePartialThenRename } from "#server/platform/durable-files.ts";
import { storeSettings } from "#server/terms/settings/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { addProduct, checkOut, putInCart, stockOf } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { makeDailyBackup } from "./daily.ts";
import { readEntries } from "./format.ts";
import { checkBackup } from "./restore-backup.ts";
import { sweepPartialFiles } from "./sweep.ts";
import { dailyBackups } from "./tables.ts";
import { writeBackup } from "./write-backup.ts";

const API = "/api/admin/backups";

const store = await startTestStore({ settings: { DAILY_BACKUPS: "2", LOG_LEVEL: "silent" } });
const { backupDir, dataDir } = store.config;

const newOwner = () => signedIn(store, { role: "owner", language: "en" });
const names = async () => (await readdir(backupDir)).sort();
const todays = () => `jabita-${havanaDay(store.now())}.backup`;
const withConfig = (changes: object) => ({ ...store, config: { ...store.config, ...changes } });

function toNextDay(): void {
  store.advance(
    startOfHavanaDay(addDays(havanaDay(store.now()), 1)).getTime() - store.now().getTime() + 1000,
  );
}

async function nextDaysBackup(): Promise<string> {
  toNextDay();
  await makeDailyBackup(store);
  return todays();
}

/** Streams write through these. */
function fillDisk(): void {
  const fail = (...args: unknown[]) =>
    (args.at(-1) as (error: Error) => void)(diskFullError("No space left"));
  vi.spyOn(fs, "write").mockImplementation(fail);
  vi.spyOn(fs, "writev").mockImplementation(fail);
}

function mendDisk(): void {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
}

beforeEach(() => rm(backupDir, { recursive: true, force: true }));
afterEach(mendDisk);

describe("the daily backup", () => {
  test("is made once each Havana day, and only the oldest daily ones make way", async () => {
    const first = await nextDaysBackup();
    const made = await readFile(join(backupDir, first));
    const asked = (await (await newOwner()).post(API)).body.data.name;
    const others = ["notes.txt", "jabita-2999-01-01.backup"];
    for (const name of [...others, `${first}.cut.partial`]) await writeFile(join(backupDir, name), "?");
    // Already tomorrow in UTC.
    store.advance(22 * HOUR);
    await makeDailyBackup(store);
    expect(await readFile(join(backupDir, first))).toEqual(made);

    const later = [await nextDaysBackup(), await nextDaysBackup()];
    expect(await names()).toEqual([...later, asked, ...others].sort());
    await checkBackup(join(backupDir, todays()));
    expect((await stat(backupDir)).mode & 0o777).toBe(0o700);
  });

  test("never displaces one that is marked to be kept", async () => {
    const marked = await nextDaysBackup();
    await writeFile(join(backupDir, `${marked}.keep`), "");
    const later = [await nextDaysBackup(), await nextDaysBackup()];
    expect(await names()).toEqual([marked, `${marked}.keep`, ...later]);
  });

  test("is made by one of several processes, and by none that keeps 0", async () => {
    toNextDay();
    await makeDailyBackup(withConfig({ dailyBackups: 0 }));
    expect(fs.existsSync(backupDir)).toBe(false);
    await Promise.all(
      ["a", "b", "c"].map((own) => makeDailyBackup(withConfig({ backupDir: join(backupDir, own) }))),
    );
    expect(await names()).toHaveLength(1);
  });

  test("is never written over, and a demo makes none", async () => {
    const name = await nextDaysBackup();
    const made = await readFile(join(backupDir, name));
    // As a restore leaves it.
    await store.db.delete(dailyBackups);
    await makeDailyBackup(store);
    expect(await readFile(join(backupDir, name))).toEqual(made);

    await store.db.update(storeSettings).set({ isDemo: true });
    await nextDaysBackup();
    await store.db.update(storeSettings).set({ isDemo: false });
    expect(await names()).toEqual([name]);
  });

  test("that a stop cuts short leaves nothing, and is made at the next start", async () => {
    toNextDay();
    await makeDailyBackup(store, AbortSignal.abort());
    expect(await names()).toEqual([]);
    await makeDailyBackup(store);
    expect(await names()).toEqual([todays()]);
  });

  test("that fails deletes none, tells the owner once, and is tried again in an hour", async () => {
    const good = [await nextDaysBackup(), await nextDaysBackup()];
    const owner = await newOwner();
    fillDisk();
    await nextDaysBackup();
    store.advance(HOUR);
    await makeDailyBackup(store);
    const problem = "The server's disk has no room for the backup. Ask whoever runs it to free some space.";
    expect(await owner.post(API)).toMatchObject({ status: 507, body: { message: problem } });
    mendDisk();
    await makeDailyBackup(store);
    expect(await names()).toEqual(good);
    expect(await store.mailbox(owner.user.email)).toMatchObject([
      { subject: "Today's backup failed", text: expect.stringContaining("has no room") },
    ]);
    const shown = async () => [
      (await owner.get(API)).body.data.problem,
      (await owner.get("/api/admin/today")).body.data.attention.backup_failed,
    ];
    expect(await shown()).toEqual([problem, true]);

    store.advance(HOUR);
    await makeDailyBackup(store);
    expect(await names()).toEqual([good[1], todays()]);
    expect(await shown()).toEqual([null, false]);
  });

  test("does not take the last of the disk from the orders", async () => {
    const nearlyFull = { ...fs.statfsSync(dataDir), bsize: 1024, bavail: 31 * 1024 };
    vi.spyOn(fs.promises, "statfs").mockResolvedValue(nearlyFull);
    syncBuiltinESMExports();
    await nextDaysBackup();
    expect(await names()).toEqual([]);
    expect((await (await newOwner()).get(API)).body.data.problem).toContain("has no room");
  });
});

test("the owner makes a backup, downloads it in parts, and the log says so", async () => {
  const owner = await newOwner();
  await owner.post(API);
  store.advance(1000);
  const { data: made } = (await owner.post(API)).body;
  const bytes = await readFile(join(backupDir, made.name));
  expect(made).toMatchObject({ kind: "on_request", size: bytes.length });
  expect((await owner.get(API)).body.data).toMatchObject({ files: [made], daily_kept: 2 });

  const download = async (headers = {}, method = "GET") => {
    const Cookie = `session=${owner.cookies.get("session")}`;
    const reply = await fetch(`${store.url}${API}/${made.name}`, { method, headers: { Cookie, ...headers } });
    const body = Buffer.from(await reply.arrayBuffer());
    return { status: reply.status, body, headers: Object.fromEntries(reply.headers) };
  };
  const { headers } = await download({}, "HEAD");
  expect(headers).toMatchObject({ "accept-ranges": "bytes", "cache-control": "private, no-store" });
  const start = await download({ Range: "bytes=0-99" });
  const rest = await download({ Range: "bytes=100-", "If-Range": headers.etag });
  expect(Buffer.concat([start.body, rest.body])).toEqual(bytes);
  expect(rest).toMatchObject({
    status: 206,
    headers: { "content-range": `bytes 100-${bytes.length - 1}/${bytes.length}` },
  });
  const logged = await store.db.select().from(changeLog).orderBy(changeLog.id);
  expect(logged.slice(-3).map(({ userId, summary }) => [userId, summary.en])).toEqual([
    [owner.user.id, "Made a backup"],
    [owner.user.id, `Downloaded the backup ${made.name}`],
    [owner.user.id, `Went on downloading the backup ${made.name}`],
  ]);

  expect(await download({ Range: "bytes=-10" })).toMatchObject({ status: 206, body: bytes.subarray(-10) });
  expect((await download({ Range: "bytes=5-99999999" })).body).toEqual(bytes.subarray(5));
  expect((await download({ Range: `bytes=${bytes.length}-` })).status).toBe(416);
  for (const asked of [
    {},
    { Range: "bytes=9-", "If-Range": '"old"' },
    { Range: "bytes=9-1" },
    { Range: "x" },
  ])
    expect(await download(asked)).toMatchObject({ status: 200, body: bytes });
});

test("the sweep spares a file that is being written, and any that is not the store's", async () => {
  await mkdir(backupDir);
  const foreign = ["film.mp4.partial", `notes.txt.${"a".repeat(24)}.partial`];
  const [elsewhere, released] = [
    "a.jabita-00000000-7-00000000.partial",
    `b.backup.${"a".repeat(24)}.partial`,
  ];
  for (const name of [...foreign, elsewhere, released]) await writeFile(join(backupDir, name), "?");
  await sweepPartialFiles({ ...store, now: () => new Date() });
  expect(await names()).toHaveLength(4);

  await writePartialThenRename(join(backupDir, "slow"), async (partial) => {
    await writeFile(partial, "?");
    await sweepPartialFiles({ ...store, now: () => new Date(Date.now() + 2 * HOUR) });
  });
  expect(await names()).toEqual([...foreign, "slow"]);
});

test("only a listed backup can be downloaded", async () => {
  const owner = await newOwner();
  await mkdir(backupDir);
  await writeFile(join(backupDir, "notes.txt"), "?");
  await writeBackup(store, join(dataDir, "outside.backup"));
  for (const name of ["notes.txt", "..%2Foutside.backup", "jabita-2020-01-01.backup"])
    expect((await owner.get(`${API}/${name}`)).status).toBe(404);
});

test("a backup taken while orders are placed is of one instant", async () => {
  const yuca = await addProduct(store, "Yuca", { stock: 100 });
  const sell = async () => {
    const buyer = store.visitor();
    await putInCart(buyer, yuca);
    expect((await checkOut(buyer)).status).toBe(200);
  };
  await sell();
  const sales: Promise<void>[] = [];
  const file = join(dataDir, "busy.backup");
  await writeBackup(store, file, async () => {
    // On a server, an order commits between any two tables. On the embedded engine they wait for their turn.
    if (store.config.databaseUrl) await sell();
    else if (sales.length < 3) sales.push(sell());
  });
  await Promise.all(sales);

  const saved: Record<string, Record<string, unknown>[]> = {};
  await readEntries(file, async (entry) => {
    if (!("table" in entry)) return;
    saved[entry.table] = entry.rows.map((row) =>
      Object.fromEntries(entry.columns.map((name, at) => [name, row[at]])),
    );
  });
  expect(await stockOf(store, yuca)).toBeLessThan(97);
  expect(saved).toMatchObject({ orders: [{}], order_lines: [{}], products: [{ stock: "99" }] });
});
