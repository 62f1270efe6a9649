import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { CSRF_COOKIE } from "#domain/store/cookies.ts";
import { putInCart } from "#server/testing/fixtures.ts";
import { HttpClient } from "#server/testing/http-client.ts";
import { jabita, newFolder, openStore } from "../testing/processes.ts";

const folder = await newFolder("empty-store");
await writeFile(join(folder, "pollo.csv"), "sku,name,price,stock,slug\nP,Pollo,12.34,7,pollo");
const store = await openStore(folder, { LOG_LEVEL: "debug" });
let log = "";
for (const stream of [store.child.stdout, store.child.stderr])
  stream.on("data", (text) => {
    log += text;
  });
await jabita(folder, ["import", "pollo.csv"]);
const password = /Password: (\S+)/.exec(
  (await jabita(folder, ["owner", "--email", "ana@example.com"])).out,
)?.[1];
const owner = new HttpClient(store.url);
await owner.post("/api/login", { email: "ana@example.com", password });
const chicken = (await owner.get("/api/products-for-store/pollo")).body.data;

const guest = (cookies?: Record<string, string>): HttpClient => new HttpClient(store.url, cookies);
const PATHS = ["/", "/shop", "/categories", "/products/pollo"];

/** With the visitor's own token and nonce named, so that two visitors' pages can be compared. */
async function open(visitor: HttpClient, path: string) {
  const { body, headers, status } = await visitor.get(path);
  const token = String(visitor.cookies.get(CSRF_COOKIE));
  const nonce = String(/'nonce-([\w-]+)'/.exec(String(headers.get("Content-Security-Policy")))?.[1]);
  expect(status).toBe(200);
  return { token, nonce, headers, html: String(body).replaceAll(token, "TOKEN").replaceAll(nonce, "NONCE") };
}

/** The same page for the same visitor, by a request that is never given a kept one. */
async function drawnAnew(visitor: HttpClient, path: string): Promise<string> {
  const twin = guest({ ...Object.fromEntries(visitor.cookies), "signed-in": "0.0" });
  return (await open(twin, path)).html;
}

test.each(PATHS)(
  "%s is drawn once, and each guest gets it with a token and a nonce of their own",
  async (path) => {
    const kept = (): number => log.split("(a kept page)").length;
    const before = kept();
    const [first, second] = [await open(guest(), path), await open(guest(), path)];
    await vi.waitFor(() => expect(kept()).toBe(before + 1), { timeout: 30_000 });
    expect(second.html).toBe(first.html);
    expect(second.html).toBe(await drawnAnew(guest(), path));
    expect(second.html).toContain('name="_token" value="TOKEN');
    expect([second.token === first.token, second.nonce === first.nonce]).toEqual([false, false]);
    expect(second.headers.get("Cache-Control")).toBe("private, no-cache");
  },
);

test("no visitor gets a page that was drawn for another currency, language, place, cart or person", async () => {
  const currency = {
    name: { es: "Euro" },
    short_name: "EUR",
    code: "EUR",
    symbol: "€",
    position: "back",
    unit: "USD",
    rate: "2",
  };
  expect((await owner.post("/api/admin/currencies", currency)).body).toMatchObject({ data: {} });
  const zone = await owner.send("PUT", "/api/admin/zones/23/schedule", {
    weekdays: [1, 2, 3, 4, 5, 6, 7],
    lead_days: 1,
  });
  expect(zone.body).toMatchObject({ data: {} });
  const [buyer, wisher] = [guest(), guest()];
  await putInCart(buyer, chicken, 3);
  await wisher.post("/api/wishlist", { product_id: chicken.id });
  const visitors = [
    ...[owner, buyer, wisher, guest(), guest({ currency: "EUR" }), guest({ language: "en" })],
    ...[guest({ place: encodeURIComponent("0:La Habana|Playa") }), guest({ "data-saver": "on" })],
  ];
  const pages = new Set<string>();
  for (const visitor of [...visitors, ...visitors]) {
    const { html } = await open(visitor, "/shop");
    expect(html).toBe(await drawnAnew(visitor, "/shop"));
    pages.add(html);
  }
  expect(pages.size).toBe(visitors.length);
});

test("a kept page shows a new price at once", async () => {
  for (const path of PATHS) await open(guest(), path);
  await writeFile(join(folder, "pollo.csv"), "sku,price\nP,56.78");
  await jabita(folder, ["import", "pollo.csv"]);
  for (const path of ["/", "/shop", "/products/pollo"]) {
    const { html } = await open(guest(), path);
    expect([/56[.,]78/.test(html), /12[.,]34/.test(html)]).toEqual([true, false]);
  }
});
