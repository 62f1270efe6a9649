import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { createDemoStore } from "#server/app/demo/create-demo-store.ts";
import { products } from "#server/catalog/products/tables.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { catalogAnswers } from "#web/storefront/state/saved-copies/catalog-answers.ts";

const store = await startTestStore({ seed: createDemoStore });
await store.db.update(products).set({ isPublished: false }).where(eq(products.sku, "HOG-011"));
const slugs = await store.db
  .select({ slug: products.slug })
  .from(products)
  .where(eq(products.isPublished, true));

const LISTS = [
  "per_page=100",
  "per_page=100&page=2",
  "order=latest",
  "in_stock=1&per_page=100",
  "on_sale=1&order=cheapest",
  "on_sale=1&in_stock=1&search=cafe&max=900",
  "order=cheapest&min=90",
  ...["arroz", "jabon", "jabon de coco", "lavanda", "globos", "cerveza"].map((search) => `search=${search}`),
];
const PATHS = [
  "/api/categories/list",
  ...LISTS.map((query) => `/api/products-for-store?${query}`),
  ...["jabon", "puerco"].map((search) => `/api/search/suggestions?search=${search}`),
  ...["most-sold", "trending"].map((list) => `/api/metrics/products/${list}`),
  "/api/home",
  "/api/home/assortment",
  ...slugs.flatMap(({ slug }) => [
    `/api/products-for-store/${slug}`,
    `/api/products-for-store/${slug}/related`,
  ]),
];
const NOT_SAVED = ["images", "image", "stock", "rating", "recent_comments", "links"];

const savedPart = (reply: unknown): unknown =>
  JSON.parse(JSON.stringify(reply, (key, value) => (NOT_SAVED.includes(key) ? undefined : value)));

test.each([
  { currency: "USD", language: "es" },
  { currency: "CUP", language: "en" },
])("the demo's saved catalogue answers as the store does, in $currency", async (cookies) => {
  const shopper = store.visitor(cookies);
  const answers = catalogAnswers((await shopper.get("/api/catalog/offline")).body, new Map());
  for (const path of PATHS) {
    const { pathname, searchParams } = new URL(path, store.url);
    expect(savedPart(answers(pathname, searchParams)), path).toEqual(
      savedPart((await shopper.get(path)).body),
    );
  }
});
