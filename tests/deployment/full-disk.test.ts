import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import { openEmbedded } from "#server/platform/database/embedded.ts";
import { apiLinkOf, checkOut, putInCart } from "#server/testing/fixtures.ts";
import { HttpClient, type Reply } from "#server/testing/http-client.ts";
import { plainPicture } from "#server/testing/pictures.ts";
import { jabita, newFolder, openStore, refusal } from "../../src/cli/testing/processes.ts";
import { logIn, RELEASED_BACKUP } from "./support/released-store.ts";

const settings = { NODE_OPTIONS: `--import=${new URL("support/full-disk.js", import.meta.url)}` };
const folder = await newFolder("no-store");
const fill = (only = "") => writeFile(join(folder, "full"), only);
const makeRoom = () => rm(join(folder, "full"));

const COFFEE = { id: 2 };
const NO_ROOM = {
  status: 507,
  body: {
    message: "The store has run out of disk space and cannot save anything now. Please try again later.",
  },
};

/** The order links that buyers were given. */
const confirmed: string[] = [];

async function buy(url: string): Promise<Reply> {
  const buyer = new HttpClient(url, { language: "en" });
  const inCart = await putInCart(buyer, COFFEE);
  const placed = inCart.status < 300 ? await checkOut(buyer) : inCart;
  if (placed.status === 200) confirmed.push(placed.body.order_url);
  return placed;
}

async function expectEveryOrder(url: string): Promise<void> {
  const owner = await logIn(url, "ana@example.com");
  // The backup brought two.
  expect((await owner.get("/api/admin/orders")).body.data.total).toBe(confirmed.length + 2);
  for (const link of confirmed) {
    const { body } = await owner.get(apiLinkOf(link));
    expect(body.data).toMatchObject({ total: 540, products: [{ name: "Café molido", quantity: 1 }] });
  }
}

test("a restore says that the disk is full, and works once there is room", async () => {
  const restore = () => jabita(folder, ["restore", RELEASED_BACKUP], settings);
  await fill();
  expect((await restore()).err).toMatch(/No space left.*disk has room/);

  // Now with room to open the database, and none for what the backup brings.
  await fill("media");
  expect(await restore()).toEqual(
    refusal("The disk is full, so nothing was restored. Make room and run the command again."),
  );
  await makeRoom();
  expect((await jabita(folder, ["export"])).err).toMatch(/^There is no store/);
  expect(await restore()).toMatchObject({ code: 0, err: "" });
});

test("a running store refuses what it cannot save, and goes on by itself once there is room", async () => {
  const store = await openStore(folder, settings);
  const owner = await logIn(store.url, "ana@example.com");
  const picture = await plainPicture("red");
  const upload = () => owner.send("POST", "/api/admin/pictures", picture, { "Content-Type": "image/png" });
  const file = join(folder, "store.backup");
  await jabita(folder, ["backup", file]);
  const goodBackup = await readFile(file);
  expect((await buy(store.url)).status).toBe(200);

  await fill();
  expect(await jabita(folder, ["backup", file])).toEqual(
    refusal(`Cannot write ${file}: no space left on device.`),
  );
  expect(await readFile(file)).toEqual(goodBackup);
  expect(await upload()).toMatchObject(NO_ROOM);
  expect((await owner.get("/media/5d33696033de1848-720.webp")).status).toBe(200);
  // The first few fit in pages that the tables already have.
  let last = await buy(store.url);
  while (last.status === 200 && confirmed.length < 100) last = await buy(store.url);
  expect(last).toMatchObject(NO_ROOM);

  await makeRoom();
  expect((await buy(store.url)).status).toBe(200);
  expect((await upload()).status).toBe(200);
  await expectEveryOrder(store.url);
  const { code, err } = await store.stop();
  expect(code).toBe(0);
  expect(err).toMatch(/No space left on device.*the disk is full/);
  const files = await readdir(folder, { recursive: true });
  expect(files.filter((name) => name.endsWith(".partial"))).toEqual([]);
});

test("when the engine cannot write its log, the store says why and exits, and loses no order", async () => {
  // With no mail due, no job writes first and stops the store before the buyer has asked.
  const { db, close } = await openEmbedded(join(folder, "data", "database"));
  await db.execute(sql`delete from mail_queue`).finally(close);
  const store = await openStore(folder, settings);
  const buyer = new HttpClient(store.url, { language: "en" });
  await putInCart(buyer, COFFEE);
  await fill("pg_wal");
  expect(await checkOut(buyer)).toMatchObject(NO_ROOM);
  const { code, err } = await store.ended;
  expect(code).toBe(1);
  expect(err).toMatch(/^The embedded database stopped: .*No space left on device/m);
  expect(await jabita(folder, ["start"], settings)).toMatchObject({
    code: 1,
    err: expect.stringMatching(/No space left on device.*disk has room/),
  });

  await makeRoom();
  const again = await openStore(folder, settings);
  expect((await buy(again.url)).status).toBe(200);
  await expectEveryOrder(again.url);
  await again.stop();
});

test("a mail with no room for its file is kept for later", async () => {
  const store = await openStore(folder, settings);
  let log = "";
  store.child.stderr.on("data", (text) => {
    log += text;
  });
  await fill("mail");
  expect((await buy(store.url)).status).toBe(200);
  await vi.waitFor(() => expect(log).toMatch(/no space left on device.*"retryInSeconds":30/), 30_000);
  await store.stop();
  await makeRoom();
});
