import { afterAll, expect, test, vi } from "vitest";
import { checkOut, putInCart } from "#server/testing/fixtures.ts";
import { HttpClient } from "#server/testing/http-client.ts";
import { startSmtpServer } from "#server/testing/smtp-server.ts";
import { newFolder, openStore } from "../../src/cli/testing/processes.ts";
import { query, startCluster } from "./support/postgres.ts";
import { startRelay } from "./support/relay.ts";
import { RICE, storeWithRice } from "./support/shop.ts";

const cluster = await startCluster();
const relay = await startRelay(cluster.port);
const smtp = await startSmtpServer();
afterAll(smtp.close);
const database = await storeWithRice(cluster, 100);
const store = await openStore(await newFolder(), {
  DATABASE_URL: database.replace(`:${cluster.port}/`, `:${relay.port}/`),
  SMTP_URL: smtp.url,
  MAIL_FROM: "tienda@example.com",
});
const PATIENTLY = { timeout: 60_000, interval: 100 };
const recovery = () =>
  vi.waitFor(async () => expect((await fetch(`${store.url}/shop`)).status).toBe(200), PATIENTLY);
const mailsTo = (address: string) => smtp.received.filter(({ envelopeTo }) => envelopeTo.includes(address));

async function buyerWithRice(): Promise<HttpClient> {
  const buyer = new HttpClient(store.url);
  await putInCart(buyer, RICE);
  return buyer;
}

test("an order whose commit got no answer is found by its key, and not made again", async () => {
  const buyer = await buyerWithRice();
  const cut = relay.cutAt("lost@example.com", "COMMIT");
  expect((await checkOut(buyer, { email: "lost@example.com" }, "once")).status).toBe(503);
  await cut;
  const stored = await query(database, "select reference from orders");
  expect(stored).toHaveLength(1);
  expect([
    (await checkOut(buyer, { email: "lost@example.com" }, "once")).body.payform.transaction,
  ]).toMatchObject(stored);
  expect(await query(database, "select stock::float8 from products")).toEqual([{ stock: 99 }]);
  // A mail that a later test's outage caught as it was taken would wait up to 5 minutes.
  await vi.waitFor(() => expect(mailsTo("lost@example.com")).toHaveLength(1), PATIENTLY);
});

test("connections that break as a transaction begins do not use up the pool", async () => {
  const buyer = new HttpClient(store.url);
  for (let count = 0; count < 12; count++) {
    const cut = relay.cutAt("BEGIN");
    // An empty cart is refused inside the order's transaction. A job's may be the one that is cut.
    expect([422, 503]).toContain((await checkOut(buyer)).status);
    await cut;
  }
  expect((await checkOut(buyer)).status).toBe(422);
});

test("with PostgreSQL down, the API and the pages answer 503 in the visitor's language, and then recover", async () => {
  const buyer = await buyerWithRice();
  const { order_url } = (await checkOut(buyer)).body;
  await cluster.crash();
  const calls = ["/healthz", "/api/products-for-store", "/api/cart-items", "/sitemap.xml"];
  const pages = [
    "/",
    "/shop",
    "/products/arroz",
    "/cart",
    "/checkout",
    order_url,
    "/login",
    "/admin",
    "/nothing",
  ];
  buyer.cookies.set("session", "a".repeat(24));
  for (const path of [...calls, ...pages]) {
    const { status, headers } = await buyer.get(path);
    expect([path, status, headers.get("Retry-After"), headers.get("Cache-Control")]).toEqual([
      path,
      503,
      "5",
      "no-store",
    ]);
  }
  const form = `email=ana@example.com&_token=${buyer.cookies.get("XSRF-TOKEN")}`;
  expect(
    (await buyer.post("/forgot-password", form, { "Content-Type": "application/x-www-form-urlencoded" }))
      .status,
  ).toBe(503);
  expect((await checkOut(buyer)).body.message).toMatch(/^La tienda no está disponible/);
  const english = new HttpClient(store.url, { language: "en" });
  expect((await checkOut(english)).body.message).toMatch(/^The store is unavailable/);
  expect((await english.get("/shop")).body).toContain('<html lang="en"');
  await cluster.start();
  await recovery();
});

test("a server that falls silent gives a 503 too, and mail goes out once each after all this", async () => {
  const buyer = await buyerWithRice();
  await recovery();
  relay.isSilent = true;
  expect((await checkOut(buyer, {}, "again")).status).toBe(503);
  expect((await buyer.get("/shop")).status).toBe(503);
  relay.isSilent = false;
  await recovery();
  expect((await checkOut(buyer, { email: "last@example.com" }, "again")).status).toBe(200);

  await vi.waitFor(() => expect(mailsTo("last@example.com")).toHaveLength(1), PATIENTLY);
  expect(mailsTo("lost@example.com")).toHaveLength(1);
  const { code, err } = await store.stop();
  expect(code).toBe(0);
  expect(err).not.toContain('"level":50');
});
