import { readdir } from "node:fs/promises";
import { isNull } from "drizzle-orm";
import sharp from "sharp";
import { expect, test } from "vitest";
import type { Product } from "#contract/catalog.ts";
import type { Discount } from "#contract/discounts.ts";
import type { Banner } from "#contract/settings.ts";
import { parseCubanId } from "#domain/cuba/cuban-id.ts";
import { parsePhone } from "#domain/cuba/phone.ts";
import type { ProvinceTariff } from "#domain/money/delivery-price.ts";
import { DAY } from "#domain/time/durations.ts";
import { products } from "#server/catalog/products/tables.ts";
import { orderHistory, orders } from "#server/orders/records/tables.ts";
import { packageFile } from "#server/platform/package-files.ts";
import { checkOut, orderOf, putInCart } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { DEMO_BANNERS } from "./banners.ts";
import { productsInShopOrder } from "./catalog/index.ts";
import { createDemoStore } from "./create-demo-store.ts";

const store = await startTestStore({ seed: createDemoStore });
const read = async (path: string, cookies = {}) => (await store.visitor(cookies).get(path)).body.data;

async function everyProduct(language: string) {
  const pages = [1, 2].map((page) => read(`/api/products-for-store?per_page=100&page=${page}`));
  const listed = (await Promise.all(pages)).flatMap(({ data }) => data);
  const every = listed.flatMap((card) => card.variants ?? card);
  return Promise.all(every.map(({ slug }) => read(`/api/products-for-store/${slug}`, { language })));
}
const spanish = await everyProduct("es");
const english = await everyProduct("en");

test("about 100 products in 10 categories, each with its own texts in both languages and its own picture", async () => {
  expect(spanish).toHaveLength(105);
  expect(await read("/api/categories/list")).toHaveLength(10);
  for (const field of ["name", "short_description", "full_description"]) {
    expect(new Set([...spanish, ...english].map((product) => product[field])).size).toBe(2 * spanish.length);
  }
  expect(new Set(spanish.map(({ images }) => images[0])).size).toBe(spanish.length);
});

test("some are reduced, sold out, nearly gone, uncounted or shown in several pictures", () => {
  const kinds = [
    spanish.filter(({ price, computed_price }) => computed_price < price),
    spanish.filter(({ in_stock }) => !in_stock),
    spanish.filter(({ stock }) => stock > 0 && stock <= 5),
    spanish.filter(({ stock }) => stock === null),
    spanish.filter(({ images }) => images.length > 1),
  ];
  for (const kind of kinds) expect(kind.length).toBeGreaterThanOrEqual(5);
});

test("goods are sold by the pound, in combos that save, at a tier, in scents and rationed", async () => {
  const sold = (slug: string) => spanish.find((product) => product.slug === slug);
  expect(sold("carne-de-puerco")).toMatchObject({ unit: "lb", step: 0.5, stock: 86.5, price: 240 });
  expect(sold("queso-gouda").unit).toBe("lb");
  expect(sold("cerveza-clara-lata-355-ml")).toMatchObject({ price: 65, tiers: [{ from: 10, price: 55 }] });
  expect(sold("cerveza-clara-caja-de-24-latas")).toMatchObject({ stock: 20, saving: 24 * 55 - 1200 });
  expect(sold("leche-en-polvo-1-kg").max_per_order).toBe(4);
  const { variants } = sold("jabon-de-tocador-rosa-100-g");
  expect(variants.map(({ in_stock }: Product) => in_stock)).toEqual([true, true, false]);
  const combos = spanish.filter(({ parts }) => parts);
  expect(combos.map(({ saving, in_stock }) => in_stock && saving > 100)).toEqual(Array(8).fill(true));
  expect(await store.db.$count(products, isNull(products.cost))).toBe(combos.length);
});

test("pictures are served opaque and at their size", async () => {
  const measure = async (url: string) => sharp(await (await fetch(store.url + url)).arrayBuffer()).metadata();
  const { banners } = await read("/api/settings/store-info");
  expect(await measure(spanish[0].images[0])).toMatchObject({ width: 480, height: 480, hasAlpha: false });
  expect(await measure(banners[0].image.replace("-720", "-1280"))).toMatchObject({
    width: 1280,
    height: 640,
    hasAlpha: false,
  });
});

test("only the artwork that is used ships", async () => {
  const layers = [
    ...productsInShopOrder().flatMap(({ pictures }) => pictures),
    ...DEMO_BANNERS.map(({ art }) => art),
  ].flat();
  const used = layers.flatMap(({ source }) => ("emoji" in source ? [`${source.emoji}.webp`] : []));
  expect(new Set(await readdir(packageFile("assets", "demo", "emoji")))).toEqual(new Set(used));
});

test("what the banners say is true, also years later", async () => {
  const years = 5 * 365 * DAY;
  store.advance(years);
  const { banners, is_demo } = await read("/api/settings/store-info");
  const [everything, fruit, bundles] = await Promise.all(
    banners.map(({ link }: Banner) => read(link.replace("/shop", "/api/products-for-store"))),
  );
  const running = await read("/api/all-discounts");
  store.advance(-years);

  expect(is_demo).toBe(true);
  // The three soaps share a card.
  expect(everything.total).toBe(spanish.length - 2);
  expect(banners[0].text).toContain("168 municipios");
  const { calculation_data } = await read("/api/shipment-calculations/active");
  expect(calculation_data.flatMap(({ municipalities }: ProvinceTariff) => municipalities)).toHaveLength(168);
  expect(banners[1].title).toContain("15%");
  expect(fruit.total).toBe(9);
  for (const { price, computed_price } of fruit.data)
    expect(price - computed_price).toBe(Math.round((price * 15) / 100));
  expect(bundles.data.map(({ name }: Product) => name)).toEqual(
    Array(7).fill(expect.stringMatching(/^Combo/)),
  );
  expect(running.map(({ applies_to }: Discount) => applies_to)).toEqual([
    "cart",
    "cart",
    "product",
    "category",
  ]);
});

test("best sellers and trends come from sales, and differ", async () => {
  const skusOf = async (list: string) =>
    (await read(`/api/metrics/products/${list}`)).map(
      ({ id }: Product) => spanish.find((product) => product.id === id).sku,
    );
  const [mostSold, trending] = [await skusOf("most-sold"), await skusOf("trending")];
  expect(mostSold).toHaveLength(9);
  expect(trending).toHaveLength(8);
  expect(trending.filter((sku: string) => mostSold.includes(sku)).length).toBeLessThanOrEqual(2);
});

test("past orders are finished, with a history that has already happened and valid people", async () => {
  const past = await store.db.select().from(orders);
  const history = await store.db.select().from(orderHistory).orderBy(orderHistory.createdAt);
  expect(past.filter(({ state }) => state === "delivered")).toHaveLength(75);
  expect(past.filter(({ state }) => state === "cancelled")).toHaveLength(5);
  const firstStates = { web: "pending", chat: "confirmed", counter: "delivered" };
  expect(new Set(past.map(({ channel }) => channel)).size).toBe(3);
  for (const { id, state, channel, beneficiary } of past) {
    const steps = history.filter(({ orderId }) => orderId === id);
    expect([steps[0]?.state, steps.at(-1)?.state]).toEqual([firstStates[channel], state]);
    expect(steps.filter(({ createdAt }) => createdAt > store.now())).toEqual([]);
    if (channel === "counter") continue;
    expect(parseCubanId(beneficiary?.identifier ?? "")).toHaveProperty("id");
    expect(parsePhone(beneficiary?.phone ?? "")?.isCuban).toBe(true);
  }
});

test.each([
  ["USD", "Playa", "$4.89\u00a0USD"],
  ["CUP", "Playa", "2,326.10\u00a0CUP"],
  ["CUP", "Cotorro", "2,826.10\u00a0CUP"],
  ["EUR", "Centro Habana", "€3.60\u00a0EUR"],
  ["MLC", "Playa", "$4.89\u00a0USD"],
])("a bag of rice seen in %s and sent to %s is paid in cash as %s", async (currency, municipality, total) => {
  const buyer = store.visitor({ currency });
  await putInCart(buyer, spanish[0]);
  const placed = await checkOut(buyer, { municipality });
  expect((await orderOf(buyer, placed)).totalFormatted).toBe(total);
});

test("past buyers have rated many products, and the top rated have several ratings and comments", async () => {
  expect(spanish.filter(({ rating }) => rating).length).toBeGreaterThan(30);
  const top = await read("/api/metrics/products/top-rated");
  expect(top).toHaveLength(4);
  for (const { slug } of top) {
    const { rating, recent_comments } = await read(`/api/products-for-store/${slug}`);
    expect(rating.count).toBeGreaterThanOrEqual(3);
    expect(recent_comments.length).toBeGreaterThan(0);
  }
});
