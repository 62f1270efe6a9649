import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { plainPicture } from "../../testing/pictures.ts";
import { readConfig } from "../config.ts";
import { createLog } from "../log.ts";
import { Outage } from "../outage.ts";
import { BucketRefused } from "./bucket.ts";
import { createMediaStore } from "./media-store.ts";
import { openOriginals } from "./open-originals.ts";
import { originalsInFolder } from "./originals.ts";

type Fault = (response: ServerResponse) => void;

function answers(status: number, code: string): Fault {
  return (response) => response.writeHead(status).end(`<Error><Code>${code}</Code></Error>`);
}

/** A bucket on loopback, and a data folder with one picture. `faultAt` may spoil a request, given its number. */
async function startBucket(faultAt: (count: number) => Fault | false) {
  const files = new Map<string, Buffer>();
  let count = 0;
  const server = createServer(async (request, response) => {
    const content = await buffer(request);
    const name = request.url?.split("/")[2];
    const fault = faultAt(++count);
    if (fault) return fault(response);
    if (!name) {
      const keys = [...files.keys()].map((key) => `<Key>${key}</Key>`);
      return response.end(`<ListBucketResult>${keys.join("")}</ListBucketResult>`);
    }
    if (request.method === "PUT") files.set(name, content);
    return files.has(name) ? response.end(files.get(name)) : answers(404, "NoSuchKey")(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const dataDir = await mkdtemp(join(tmpdir(), "jabita-test-"));
  onTestFinished(async () => {
    server.close().closeAllConnections();
    await rm(dataDir, { recursive: true });
  });
  await originalsInFolder(join(dataDir, "media")).write("old.webp", Buffer.from("old"));
  const config = readConfig({
    DATA_DIR: dataDir,
    S3_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/pictures`,
    S3_ACCESS_KEY_ID: "id",
    S3_SECRET_ACCESS_KEY: "secret",
  });
  return { dataDir, open: () => openOriginals(config, createLog("silent")), requests: () => count };
}

test.for<[string, Fault]>([
  ["a 503", answers(503, "SlowDown")],
  ["a 429", answers(429, "TooManyRequests")],
  ["a dropped connection", (response) => response.destroy()],
])("%s at the first try of every call loses no picture", async ([, fault]) => {
  const { open, dataDir } = await startBucket((count) => count % 2 === 1 && fault);
  const originals = await open();
  const id = await createMediaStore(originals, dataDir).save(await plainPicture("red"));
  expect(await originals.list()).toEqual(["old.webp", `${id}.webp`]);
  expect(String(await originals.read("old.webp"))).toBe("old");
});

test("an upload that stalled is sent again", async () => {
  // The first two requests list the bucket.
  const { open } = await startBucket((count) => count === 3 && answers(400, "RequestTimeout"));
  expect(await (await open()).list()).toEqual(["old.webp"]);
});

test("a picture that is cut short is read again", async () => {
  let isCutting = false;
  const cut: Fault = (response) => {
    isCutting = false;
    response.writeHead(200, { "Content-Length": 3 }).write("o", () => response.destroy());
  };
  const originals = await (await startBucket(() => isCutting && cut)).open();
  isCutting = true;
  expect(String(await originals.read("old.webp"))).toBe("old");
});

test("a bucket that keeps failing is given up, and one that refuses is not asked again", async () => {
  const failing = await startBucket(() => answers(500, "InternalError"));
  await expect(failing.open()).rejects.toEqual(
    new Outage("The picture store that S3_URL names answered InternalError."),
  );
  const refusing = await startBucket(() => answers(403, "AccessDenied"));
  await expect(refusing.open()).rejects.toThrow(BucketRefused);
  expect([failing.requests(), refusing.requests()]).toEqual([5, 1]);
});
