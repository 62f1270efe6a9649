import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdir } from "node:fs/promises";
import { type IncomingMessage, type RequestOptions, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { brotliDecompressSync } from "node:zlib";
import sharp from "sharp";
import { expect, test } from "vitest";
import { MAX_BODY_BYTES } from "#domain/store/limits.ts";
import { hashToken } from "#server/platform/tokens.ts";
import { CHECKOUT_FORM, checkOut, putInCart } from "#server/testing/fixtures.ts";
import { HttpClient } from "#server/testing/http-client.ts";
import { jabita, newFolder, openStore, refusal } from "../../src/cli/testing/processes.ts";
import { query, startCluster } from "./support/postgres.ts";
import { logInOwner, RICE, storeWithRice } from "./support/shop.ts";

const DATABASE_URL = await storeWithRice(await startCluster(), 100);
const apiFolder = await newFolder();
const apiSettings = { DATABASE_URL };
const api = await openStore(apiFolder, apiSettings);
const folder = await newFolder();
const [front, proxied] = await Promise.all([
  openStore(folder, { API_URL: api.url, TRUST_PROXY: "0" }),
  openStore(folder, { API_URL: api.url }),
]);

/** Unlike `fetch`, this sends and gives headers and bytes as they are. */
async function send(path: string, options: RequestOptions = {}) {
  const [reply] = (await once(request(front.url, { path, agent: false, ...options }).end(), "response")) as [
    IncomingMessage,
  ];
  return { status: reply.statusCode, headers: reply.headers, body: await buffer(reply) };
}

test("a guest buys with plain forms, and the storefront keeps nothing on disk", async () => {
  const buyer = new HttpClient(front.url);
  const submit = (path: string, fields: object) =>
    buyer.post(
      path,
      String(new URLSearchParams({ ...fields, _token: buyer.cookies.get("XSRF-TOKEN") ?? "" })),
      {
        "Content-Type": "application/x-www-form-urlencoded",
      },
    );
  expect((await buyer.get("/products/arroz")).body).toContain("Arroz");
  await putInCart(buyer, RICE, 2);
  expect((await buyer.get("/checkout")).body).toContain("Arroz");
  const placed = await submit("/checkout", CHECKOUT_FORM);
  expect(placed.status).toBe(303);
  const [order] = await query<{ reference: string }>(DATABASE_URL, "select reference from orders");
  expect((await buyer.get(placed.headers.get("Location") ?? "")).body).toContain(order?.reference);
  expect(await query(DATABASE_URL, "select stock::float8 from products")).toEqual([{ stock: 98 }]);
  expect(await readdir(folder)).toEqual([]);
});

test("the owner logs in, opens the back office, uploads a large picture and gets it back", async () => {
  const owner = await logInOwner(front.url, DATABASE_URL);
  expect((await owner.get("/admin/products")).body).toContain("Arroz");
  const noise = await sharp(randomBytes(3_000_000), { raw: { width: 1000, height: 1000, channels: 3 } })
    .png()
    .toBuffer();
  const { url } = (await owner.post("/api/admin/pictures", noise, { "Content-Type": "image/png" })).body.data;
  const { body, headers } = await send(url);
  expect(body.equals(Buffer.from(await (await fetch(api.url + url)).arrayBuffer()))).toBe(true);
  expect(headers["cache-control"]).toContain("immutable");
  expect((await owner.post("/api/orders", "x".repeat(4 * MAX_BODY_BYTES))).status).toBe(413);
});

test("compression and tags pass intact, and what concerns one connection does not", async () => {
  const path = "/api/products-for-store";
  const { headers, body } = await send(path, { headers: { "Accept-Encoding": "br" } });
  expect(brotliDecompressSync(body).toString()).toContain("Arroz");
  expect(headers).toMatchObject({
    "content-length": String(body.length),
    vary: "Accept-Encoding",
    "x-content-type-options": "nosniff",
  });
  expect(headers["keep-alive"]).toBeUndefined();
  const tagged = { "If-None-Match": headers.etag };
  expect((await send(path, { headers: tagged })).status).toBe(304);
  expect((await send(path, { headers: { ...tagged, Connection: "close, If-None-Match" } })).status).toBe(200);
  expect((await send(path, { method: "HEAD" })).status).toBe(200);
});

test("the API learns the visitor's address from a trusted proxy, and never from the visitor", async () => {
  async function countedAs(url: string): Promise<string | null | undefined> {
    const buyer = new HttpClient(url);
    await putInCart(buyer, RICE);
    const { body } = await buyer.post("/api/orders", CHECKOUT_FORM, {
      "X-Forwarded-For": "198.51.100.1, 192.0.2.7",
    });
    const text = "select placed_from as address from orders where id = $1";
    return (await query<{ address: string | null }>(DATABASE_URL, text, [body.payform.transaction.id]))[0]
      ?.address;
  }
  expect(await countedAs(proxied.url)).toBe(hashToken("192.0.2.7"));
  // Loopback, where the request really came from, counts as no address.
  expect(await countedAs(front.url)).toBeNull();
});

test("a command is refused where there is no data", async () => {
  expect(await jabita(folder, ["owner"], { API_URL: api.url })).toEqual(
    refusal(`API_URL is set, so the store's data is not here. Run "jabita owner" where the API runs.`),
  );
});

test("while the API is down, health, calls and pages are a 503, and they recover with it", async () => {
  const buyer = new HttpClient(front.url, { language: "en" });
  await putInCart(buyer, RICE);
  await api.stop("SIGKILL");
  for (const path of ["/healthz", "/api/cart-items", "/", "/shop", "/admin"]) {
    const { status, headers } = await buyer.get(path);
    expect([path, status, headers.get("Retry-After")]).toEqual([path, 503, "5"]);
  }
  expect(await checkOut(buyer)).toMatchObject({
    status: 503,
    body: { message: expect.stringMatching(/^The store is unavailable/) },
  });
  await openStore(apiFolder, { ...apiSettings, PORT: new URL(api.url).port });
  expect((await buyer.get("/healthz")).status).toBe(200);
  expect((await checkOut(buyer)).status).toBe(200);
  const { code, err } = await front.stop();
  expect(code).toBe(0);
  expect(err).not.toContain('"level":50');
});
