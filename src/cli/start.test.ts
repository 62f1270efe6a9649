import { once } from "node:events";
import { existsSync } from "node:fs";
import { readdir, rename, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { openEmbedded } from "#server/platform/database/embedded.ts";
import { packageFile } from "#server/platform/package-files.ts";
import { checkOut, putInCart } from "#server/testing/fixtures.ts";
import { HttpClient } from "#server/testing/http-client.ts";
import { jabita, launch, launchProgram, newFolder, openStore, refusal } from "./testing/processes.ts";

async function occupyPort(): Promise<{ port: number; free(): Promise<unknown> }> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return { port: (server.address() as AddressInfo).port, free: () => once(server.close(), "close") };
}

test("a first start makes the demo, and an order outlives kill -9 in a deep data folder", async () => {
  const folder = await newFolder("no-store");
  const settings = { DATA_DIR: join(folder, "muy-hondo-".repeat(15)) };
  await rename(join(folder, "data"), settings.DATA_DIR);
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
