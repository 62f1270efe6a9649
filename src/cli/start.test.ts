import { once } from "node:events";
import { existsSync } from "node:fs";
import { chmod, copyFile, mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { writeBackupFile } from "#server/office/backup/format.ts";
import { openEmbedded } from "#server/platform/database/embedded.ts";
import { packageFile } from "#server/platform/package-files.ts";
import { checkOut, putInCart } from "#server/testing/fixtures.ts";
import { HttpClient } from "#server/testing/http-client.ts";
import {
  jabita,
  killAt,
  launch,
  launchProgram,
  newFolder,
  openStore,
  refusal,
  refusedStart,
} from "./testing/processes.ts";

// @module-tag drill

const BACKUP = packageFile("src", "server", "app", "released", "0.1.0.backup");

const modeOf = async (...path: string[]): Promise<number> => (await stat(join(...path))).mode & 0o7777;

async function occupyPort(): Promise<{ port: number; free(): Promise<unknown> }> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return { port: (server.address() as AddressInfo).port, free: () => once(server.close(), "close") };
}

test("a first start makes the demo, even at the second try, and an order outlives kill -9 in a deep data folder", async () => {
  const folder = await newFolder("no-store");
  const settings = { DATA_DIR: join(folder, "muy-hondo-".repeat(15)) };
  await rename(join(folder, "data"), settings.DATA_DIR);
  await killAt("/media/", folder, ["start"], settings);
  await writeFile(join(settings.DATA_DIR, "media", "0123456789abcdef.webp"), "");
  const first = await openStore(folder, settings);
  await writeFile(join(folder, "new.csv"), "sku,name,price,stock\nYU-1,Yuca de Holguín,2.50,7\n");
  expect(await jabita(folder, ["import", "new.csv"], settings)).toMatchObject({ code: 0 });
  const buyer = new HttpClient(first.url);
  const { body: product } = await buyer.get("/api/products-for-store/yuca-de-holguin");
  await putInCart(buyer, product.data, 2);
  const placed = await checkOut(buyer);
  expect(placed.status).toBe(200);

  const killed = await first.stop("SIGKILL");
  expect(killed.out).toMatch(/^Password: \S{19}$/m);
  expect(await readdir(join(settings.DATA_DIR, "lock"))).toHaveLength(1);

  const second = await openStore(folder, settings);
  const found = await new HttpClient(second.url).get(
    `/api/order-links/${placed.body.order_url.split("/").at(-1)}`,
  );
  expect(found.status).toBe(200);
  expect(JSON.stringify(found.body)).toContain("Yuca de Holguín");
  const { err, ...ending } = await second.stop("SIGINT");
  expect(ending).toEqual({ code: 0, out: `Jabita is open at ${second.url}\n` });
  // The order's mails had no SMTP server to go to, and the log says so.
  expect(err.split("\n").filter((line) => line && !line.includes(".eml"))).toEqual([]);
  expect(await readdir(join(settings.DATA_DIR, "lock"))).toEqual([]);
  expect(
    (await readdir(join(settings.DATA_DIR, "media"))).filter((name) => name.endsWith(".partial")),
  ).toEqual([]);
});

test.each([
  [{ PUBLIC_URL: "https://tienda.example" }, "", "PUBLIC_URL is set"],
  [{}, "media/0123456789abcdef.webp", "holds a store's pictures"],
  [{}, "mail/1.eml", "holds a store's mail"],
  [{}, "backups/jabita-2026-01-01.backup", "holds backups"],
  [{}, "../store.backup", "holds backups"],
])("with %j and the file %j, start makes nothing and says what to run", async (settings, file, sign) => {
  const folder = await newFolder();
  if (file) {
    await mkdir(join(folder, "data", file, ".."), { recursive: true });
    await writeFile(join(folder, "data", file), "?");
  }
  const said = await refusedStart(folder, settings);
  expect(said).toContain(sign);
  expect(said).toMatch(/jabita restore FILE\n.*jabita init --email ADDRESS\n.*jabita init --demo\n/s);
  expect(existsSync(join(folder, "data", "database"))).toBe(false);
});

test("a store whose database is lost is led to its newest backup, and a new store leaves those alone", async () => {
  const folder = await newFolder("empty-store");
  const [database, backups] = [join(folder, "data", "database"), join(folder, "data", "backups")];
  await rename(database, join(folder, "lost"));
  expect(await refusedStart(folder)).toContain("had a real store");

  const [older, newest] = ["jabita-2001-01-01.backup", "before upgrade.backup"];
  await mkdir(backups);
  await copyFile(BACKUP, join(backups, newest));
  await writeBackupFile(join(backups, older), { migration: "", createdAt: "2001-01-01" }, async () => {});
  await writeFile(join(folder, "new.csv"), "sku,name,price\nYU-1,Yuca,2.50\n");
  const said = await refusedStart(folder);
  expect(said).toContain(`jabita restore '${join(backups, newest)}'\n`);
  for (const args of [["import", "new.csv"], ["export"]]) expect((await jabita(folder, args)).err).toBe(said);

  await rename(join(await newFolder("no-store"), "data", "database"), database);
  expect(await jabita(folder, ["init"])).toMatchObject({ code: 0 });
  expect((await readdir(backups)).sort()).toEqual([newest, older, `${older}.keep`]);
});

test("after a killed restore, start asks for it again, and it works", async () => {
  const folder = await newFolder("no-store");
  for (const moment of ["/lock/", "/media/"]) {
    await killAt(moment, folder, ["restore", BACKUP]);
    expect(await refusedStart(folder)).toContain(`jabita restore ${BACKUP}\n`);
  }
  expect(await jabita(folder, ["restore", BACKUP])).toMatchObject({ code: 0, err: "" });
  expect(await readdir(join(folder, "data"))).not.toContain("JABITA_RESTORE");
});

test("after a restore of a damaged file, start asks for another, and that one works", async () => {
  const [folder, damaged] = [await newFolder("no-store"), join(await newFolder(), "cut.backup")];
  await writeFile(damaged, (await readFile(BACKUP)).subarray(0, 3000));
  const refused = refusal(`${damaged} is damaged or cut short. Nothing was restored.`);
  expect(await jabita(folder, ["restore", damaged], { DATA_DIR: "mistyped" })).toEqual(refused);
  expect(existsSync(join(folder, "mistyped"))).toBe(false);
  expect(await jabita(folder, ["restore", damaged])).toEqual(refused);
  expect(await refusedStart(folder)).toMatch(/a restore has not finished.*jabita restore FILE\n/s);
  expect(await jabita(folder, ["restore", BACKUP])).toMatchObject({ code: 0, err: "" });
});

test("any command closes the data folder, or only its own part of a shared one", async () => {
  const folder = await newFolder();
  const [data, disk] = [join(folder, "data"), join(folder, "disk")];
  const own = [join(data, "database"), join(data, "mail"), join(disk, "jabita-2026-01-01.backup")];
  for (const path of [join(data, "database"), join(data, "mail"), disk])
    await mkdir(path, { recursive: true });
  for (const file of ["data/database/PG_VERSION", "data/mail/1.eml", "data/notes.txt", "disk/notes.txt"])
    await writeFile(join(folder, file), "99\n");
  await copyFile(BACKUP, join(disk, "jabita-2026-01-01.backup"));
  for (const path of [data, disk, ...own]) await chmod(path, 0o755);
  // The folders are closed before the database is opened, so this one need not open.
  const { port, free } = await occupyPort();
  await free();
  const modesAfter = async (command: string, paths: string[]): Promise<number[]> => {
    await jabita(folder, [command], {
      BACKUP_DIR: disk,
      DATABASE_URL: `postgres://127.0.0.1:${port}/jabita`,
    });
    return Promise.all(paths.map((path) => modeOf(path)));
  };
  expect(await modesAfter("export", [data, disk, ...own])).toEqual([0o755, 0o755, 0o700, 0o700, 0o700]);
  for (const path of [data, disk]) await rm(join(path, "notes.txt"));
  expect(await modesAfter("start", [data, disk])).toEqual([0o700, 0o700]);
});

test("of three simultaneous starts, one opens and the others are told which", async () => {
  const folder = await newFolder("empty-store");
  const starts = [1, 2, 3].map(() => launch(folder, ["start"]));
  const urls = await Promise.all(starts.map(({ opened }) => opened));

  const [winner, ...others] = starts.filter((_, index) => urls[index]);
  expect(others).toEqual([]);
  for (const loser of starts.filter((start) => start !== winner)) {
    expect(await loser.ended).toMatchObject({
      code: 1,
      err: expect.stringContaining(`(process ${winner?.child.pid}). Stop it, or set another DATA_DIR.\n`),
    });
  }
  winner?.child.kill();
  expect(await winner?.ended).toMatchObject({ code: 0 });
});

test("a signal to npm start stops the store itself", async () => {
  const folder = await newFolder("empty-store");
  const settings = {
    DATA_DIR: "data",
    DATABASE_URL: "",
    HOST: "127.0.0.1",
    npm_config_update_notifier: "false",
  };
  const npm = launchProgram("npm", folder, ["--prefix", packageFile(), "start"], settings);
  const url = await npm.opened;
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  expect(await readdir(join(folder, "data", "lock"))).toHaveLength(1);

  npm.child.kill("SIGTERM");
  await once(npm.child, "exit");
  expect(await readdir(join(folder, "data", "lock"))).toEqual([]);
});

test("a port in use is reported before a database is made", async () => {
  const folder = await newFolder();
  const { port, free } = await occupyPort();
  expect(await jabita(folder, ["start"], { PORT: String(port) })).toEqual(
    refusal(
      `Port ${port} is already in use on 127.0.0.1. Stop what is using it, or set PORT to another number.`,
    ),
  );
  expect(existsSync(join(folder, "data", "database"))).toBe(false);
  await free();
});

test("every bad setting is named, and the environment wins over .env", async () => {
  const folder = await newFolder();
  await writeFile(join(folder, ".env"), "\uFEFFLOG_LEVEL=loud\nPORT=3000\n");
  expect(await jabita(folder, ["start"], { PORT: "abc" })).toEqual(
    refusal(
      'Bad setting: PORT must be a whole number from 0 to 65535, not "abc".\n' +
        'Bad setting: LOG_LEVEL must be debug, info, warn, error or silent, not "loud".',
    ),
  );
});

test("a DATA_DIR that cannot be written to is named", async () => {
  const folder = await newFolder();
  await writeFile(join(folder, "file"), "");
  const dataDir = join(folder, "file", "data");
  expect(await jabita(folder, ["start"], { DATA_DIR: dataDir })).toEqual(
    refusal(`DATA_DIR (${dataDir}) must be a folder that this user can write to: not a directory.`),
  );
});

test("a database server that does not answer is reported without its password", async () => {
  const { port, free } = await occupyPort();
  await free();
  const DATABASE_URL = `postgres://ana:secreto@127.0.0.1:${port}/jabita`;
  expect(await jabita(await newFolder(), ["start"], { DATABASE_URL })).toEqual(
    refusal(
      `Cannot use the PostgreSQL server that DATABASE_URL names: connect ECONNREFUSED 127.0.0.1:${port}.`,
    ),
  );
});

test("a database written by a newer release is refused", async () => {
  const folder = await newFolder("empty-store");
  const { db, close } = await openEmbedded(join(folder, "data", "database"));
  await db.execute(
    sql`insert into drizzle.__drizzle_migrations (hash, created_at) values ('later', 9999999999999)`,
  );
  await close();
  expect(await jabita(folder, ["start"])).toEqual(
    refusal("The database was written by a newer release of Jabita. Upgrade Jabita to open it."),
  );
});

test("a database folder that the engine cannot read is named", async () => {
  const folder = await newFolder("empty-store");
  await writeFile(join(folder, "data", "database", "PG_VERSION"), "99\n");
  const { code, err } = await jabita(folder, ["start"]);
  expect(code).toBe(1);
  expect(err).toMatch(/^Cannot open the embedded database in .*database\b.*jabita restore.*\n$/);
});
