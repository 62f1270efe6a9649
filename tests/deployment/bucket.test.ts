import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readConfig } from "#server/platform/config.ts";
import { createLog } from "#server/platform/log.ts";
import { openOriginals } from "#server/platform/media/open-originals.ts";
import type { HttpClient } from "#server/testing/http-client.ts";
import { plainPicture } from "#server/testing/pictures.ts";
import { jabita, newFolder, openStore, refusal } from "../../src/cli/testing/processes.ts";
import { startCluster } from "./support/postgres.ts";
import { freePort } from "./support/programs.ts";
import { startRelay } from "./support/relay.ts";
import { S3_KEYS, startSeaweedFs } from "./support/seaweedfs.ts";
import { at, logInOwner } from "./support/shop.ts";

const [cluster, s3Port] = await Promise.all([startCluster(), startSeaweedFs()]);
const relay = await startRelay(s3Port);
const server = `http://127.0.0.1:${relay.port}`;
const database = { DATABASE_URL: await cluster.newDatabase() };
const settings = { ...database, ...S3_KEYS, S3_URL: `${server}/pictures/shop` };

async function upload(owner: HttpClient, colour: string) {
  return owner.post("/api/admin/pictures", await plainPicture(colour), { "Content-Type": "image/png" });
}

// The store begins with its pictures in a folder.
const [firstFolder, secondFolder] = [await newFolder(), await newFolder()];
await jabita(firstFolder, ["init"], database);
const before = await openStore(firstFolder, database);
const login = await logInOwner(before.url, database.DATABASE_URL);
const old = (await upload(login, "red")).body.data;
await before.stop();
const [first, second] = await Promise.all([
  openStore(firstFolder, settings),
  openStore(secondFolder, settings),
]);
const owner = at(first.url, login);

test("pictures from before the bucket, and new ones, are served by a machine that never had them", async () => {
  const fresh = (await upload(owner, "green")).body.data;
  for (const { url } of [old, fresh]) {
    const reply = await fetch(second.url + url, { redirect: "manual" });
    expect([reply.status, reply.headers.get("Content-Type")]).toEqual([200, "image/webp"]);
  }
  expect(await readdir(join(firstFolder, "data", "media"))).toEqual([`${old.id}.webp`]);
  expect(await readdir(join(secondFolder, "data"))).toEqual(["cache"]);
  expect((await fetch(second.url + old.url.replace(old.id, "0".repeat(16)))).status).toBe(404);
  expect((await fetch(`${server}/pictures/shop/${fresh.id}.webp`)).status).toBe(403);
});

test("a product takes a picture that is in the bucket, and no other", async () => {
  const save = (id: string) =>
    owner.post("/api/admin/products", {
      name: { es: "Arroz" },
      price: 100,
      is_published: true,
      pictures: [id],
    });
  expect((await save("0".repeat(16))).body.errors).toHaveProperty("pictures");
  expect((await save(old.id)).status).toBe(200);
});

test("while the bucket is away, cached pictures are served, and the rest get a 503 that nobody keeps", async () => {
  const unseen = (await upload(owner, "blue")).body.data;
  await fetch(second.url + old.url);
  relay.isSilent = true;
  onTestFinished(() => {
    relay.isSilent = false;
  });
  expect((await fetch(second.url + old.url)).status).toBe(200);
  const [shown, uploaded] = await Promise.all([fetch(second.url + unseen.url), upload(owner, "yellow")]);
  for (const { status, headers } of [shown, uploaded]) {
    expect([status, headers.get("Cache-Control"), headers.get("Retry-After")]).toEqual([
      503,
      "no-store",
      "5",
    ]);
  }
  relay.isSilent = false;
  expect((await fetch(second.url + unseen.url)).status).toBe(200);
  const { err } = await second.stop();
  expect(err).toContain("answered 503");
  expect(err).not.toContain(S3_KEYS.S3_SECRET_ACCESS_KEY);
});

test("a backup takes the bucket's pictures, and a restore puts them in another, though each loses a connection", async () => {
  await rm(join(firstFolder, "data", "media"), { recursive: true });
  const readCut = relay.cutAt("WEBP");
  expect((await jabita(firstFolder, ["backup", "store.backup"], settings)).code).toBe(0);
  await readCut;
  const other = { ...S3_KEYS, S3_URL: `${server}/pictures/other`, DATABASE_URL: await cluster.newDatabase() };
  // The reply to a write has this header, and a listing has not.
  const writeCut = relay.cutAt("ETag: ");
  expect((await jabita(firstFolder, ["restore", "store.backup"], other)).code).toBe(0);
  await writeCut;
  expect((await fetch((await openStore(await newFolder(), other)).url + old.url)).status).toBe(200);
});

test("a bucket is listed past its first thousand", async () => {
  const config = readConfig({ ...S3_KEYS, S3_URL: `${server}/pictures/many`, DATA_DIR: await newFolder() });
  const bucket = await openOriginals(config, createLog("silent"));
  const names = Array.from({ length: 1001 }, (_, index) => `${index}.webp`);
  for (let start = 0; start < names.length; start += 20) {
    await Promise.all(names.slice(start, start + 20).map((name) => bucket.write(name, Buffer.from(name))));
  }
  expect((await bucket.list()).sort()).toEqual(names.sort());
});

test.each([
  [{ S3_SECRET_ACCESS_KEY: "wrong" }, "SignatureDoesNotMatch. Check S3_SECRET_ACCESS_KEY and S3_REGION."],
  [{ S3_ACCESS_KEY_ID: "wrong" }, "InvalidAccessKeyId. Check S3_ACCESS_KEY_ID."],
  [{ S3_URL: `${server}/missing` }, "NoSuchBucket. Create the bucket, or correct S3_URL."],
])("with %j the store does not start, and says why", async (wrong, cause) => {
  expect(await jabita(secondFolder, ["start"], { ...settings, ...wrong })).toEqual(
    refusal(`The picture store that S3_URL names answered ${cause}`),
  );
});

test("the store opens while the bucket is down", async () => {
  const store = await openStore(await newFolder(), {
    ...settings,
    S3_URL: `http://127.0.0.1:${await freePort()}/pictures`,
  });
  expect((await fetch(`${store.url}/shop`)).status).toBe(200);
  expect((await fetch(store.url + old.url)).status).toBe(503);
  expect((await store.stop()).err).toContain("The picture store that S3_URL names does not answer");
});
