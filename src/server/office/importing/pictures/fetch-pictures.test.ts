import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterAll, beforeEach, expect, test } from "vitest";
import { MAX_PICTURE_BYTES } from "#domain/catalog/product-limits.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { emptyCatalog, importLines, productsOnSale } from "#server/testing/importing.ts";
import { plainPicture } from "#server/testing/pictures.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { Uploader } from "#server/testing/uploader.ts";
import { importProducts } from "../applying/import-products.ts";
import { describeReport } from "../preview/report-text.ts";
import { fetchImportedPictures } from "../runs/picture-job.ts";
import { type DownloadPolicy, download } from "./download.ts";
import { isPublicAddress } from "./public-address.ts";

const store = await startTestStore();
const picture = await plainPicture("green");

let onRequest = (_: string): unknown => undefined;
let requests: string[] = [];
const shop = createServer(({ url = "" }, response) => {
  requests.push(url);
  if (onRequest(url)) return;
  const location = { "/moved": "/ok.png", "/loop": "/loop", "/ftp": `ftp://127.0.0.1:${port}/` }[url];
  if (location) response.writeHead(302, { location }).end();
  else if (url === "/ok.png") response.end(picture);
  else if (url === "/page") response.end("<html></html>");
  else if (url === "/huge") response.end(Buffer.alloc(MAX_PICTURE_BYTES + 1));
  else response.writeHead(404).end();
}).listen(0, "127.0.0.1");
await once(shop, "listening");
const port: number = (shop.address() as AddressInfo).port;
const origin = `http://127.0.0.1:${port}`;
const onlyTheMock: DownloadPolicy = { allows: (address) => address === "127.0.0.1", timeoutMs: 60_000 };

afterAll(() => {
  shop.close();
  shop.closeAllConnections();
});
beforeEach(async () => {
  requests = [];
  await emptyCatalog(store);
});

const listing = (...addresses: string[]): string => `name,price,images\nCol,1,"${addresses.join(", ")}"`;
const fetching = (file: string) =>
  importProducts(store, Buffer.from(file), { fetchImages: true }, onlyTheMock);

test("nothing is requested unless asked, and no address reaches a shopper", async () => {
  const report = await importProducts(store, Buffer.from(listing(`${origin}/ok.png`)), {}, onlyTheMock);
  expect(requests).toEqual([]);
  expect(describeReport(report, "en")).toContain("Pictures not fetched: 1.");
  expect(await productsOnSale(store)).toMatchObject([{ images: ["/placeholder.svg"] }]);
});

test("a fetched picture is served by the store, and not fetched again", async () => {
  const file = `${listing(`${origin}/moved`)}\nAjo,2,${origin}/moved`;
  expect((await fetching(file)).pictures).toEqual({ fetched: 1, notFetched: 0 });
  expect(await fetching(file)).toMatchObject({ unchanged: 2 });
  expect(requests).toEqual(["/moved", "/ok.png"]);
  const [cabbage, garlic] = await productsOnSale(store);
  expect(garlic.images).toEqual(cabbage.images);
  expect((await store.visitor().get(cabbage.images[0])).headers.get("Content-Type")).toBe("image/webp");
});

test.each([
  [`${origin}/gone`, /HTTP 404/],
  [`${origin}/page`, /not an image/],
  [`${origin}/huge`, /over 15 MB/],
  [`${origin}/loop`, /too many redirects/],
  [`${origin}/ftp`, /not an http/],
  ["col.jpg", /not an http/],
  ["/media/0123456789abcdef-720.webp", /not stored in this store/],
])("a picture that fails is a warning (%#)", async (address, cause) => {
  expect(await fetching(listing(`${origin}/ok.png`, address))).toMatchObject({
    created: 1,
    pictures: { fetched: 1 },
    warnings: [{ row: 2, value: address, cause: { en: expect.stringMatching(cause) } }],
  });
});

test("the back office fetches in a job that lists failures, survives a stop, and tries again when asked", async () => {
  const office = new Uploader(store, await signedIn(store, { role: "staff" }));
  const { id } = await office.preview(listing(`${origin}/ok.png`, `${origin}/gone`));
  expect(await office.confirm(id)).toMatchObject({ state: "done", summary: { pictures: { waiting: 2 } } });
  await fetchImportedPictures(store, undefined, onlyTheMock);
  expect(requests).toEqual([]);

  const askToFetch = () => office.client.send("PUT", `/api/admin/imports/${id}/pictures`, { fetch: true });
  await askToFetch();
  const stopping = new AbortController();
  onRequest = () => {
    stopping.abort();
    return true;
  };
  await fetchImportedPictures(store, stopping.signal, onlyTheMock);
  expect(await office.show(id)).toMatchObject({ state: "fetching", summary: { pictures: { waiting: 2 } } });

  onRequest = () => false;
  await fetchImportedPictures(store, undefined, onlyTheMock);
  expect(await office.show(id)).toMatchObject({
    state: "done",
    summary: { pictures: { fetched: 1, failed: 1 } },
  });
  expect(await office.lines(id, "pictures")).toEqual([
    { row: 2, value: `${origin}/gone`, cause: "La foto no se descargó (HTTP 404)." },
  ]);
  expect(await productsOnSale(store)).toMatchObject([{ images: [expect.stringMatching(/^\/media\//)] }]);

  requests = [];
  await askToFetch();
  await fetchImportedPictures(store, undefined, onlyTheMock);
  expect(requests).toEqual(["/gone"]);
});

test("a body that never ends is given up", async ({ onTestFinished }) => {
  // Its own server, since a request that was given up can arrive during the next test.
  const endless = createServer((_, response) => response.write("a")).listen(0, "127.0.0.1");
  onTestFinished(() => endless.close().closeAllConnections());
  await once(endless, "listening");
  const address = `http://127.0.0.1:${(endless.address() as AddressInfo).port}/`;
  await expect(download(address, { ...onlyTheMock, timeoutMs: 50 })).rejects.toThrow(/too long/);
});

test("by default this machine is refused, by address and by name", async () => {
  const file = listing(`${origin}/ok.png`, `http://localhost:${port}/ok.png`);
  const { warnings } = await importLines(store, [file], { fetchImages: true });
  expect(warnings.map(({ cause }) => cause.en)).toEqual(
    Array(2).fill(expect.stringMatching(/private network/)),
  );
  expect(requests).toEqual([]);
});

test("a name is fetched from an address that is allowed", async () => {
  expect(await download(`http://localhost:${port}/ok.png`, onlyTheMock)).toEqual(picture);
});

test("a redirect's address is checked too", async () => {
  const onlyOnce = { ...onlyTheMock, allows: () => requests.length === 0 };
  await expect(download(`${origin}/moved`, onlyOnce)).rejects.toThrow(/private network/);
  expect(requests).toEqual(["/moved"]);
});

test("only addresses on the open internet are public", () => {
  const open = ["11.0.0.1", "172.32.0.1", "200.55.0.1", "2800:100::1"];
  const closedV4 = [
    "0.0.0.0",
    "10.1.2.3",
    "100.64.0.1",
    "127.0.0.2",
    "169.254.1.1",
    "172.31.0.1",
    "192.168.1.1",
  ];
  const closedV6 = ["::", "::1", "::ffff:10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::", "fd00::1", "fe80::1"];
  expect([...open, ...closedV4, ...closedV6, "224.0.0.1", "shop"].filter(isPublicAddress)).toEqual(open);
});
