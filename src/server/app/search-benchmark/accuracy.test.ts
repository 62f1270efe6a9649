import { expect, test } from "vitest";
import { indexProducts } from "#domain/catalog/listing.ts";
import { packProducts, unpackProducts, withDetail } from "#domain/catalog/packed-catalog.ts";
import { withSoldAs } from "#domain/catalog/packed-sold-as.ts";
import { bestMatches } from "#domain/search/search.ts";
import { BUILT_IN_SYNONYMS } from "#domain/synonyms/built-in.ts";
import { DEMO_CATEGORIES, productsInShopOrder } from "../demo/catalog/index.ts";
import { cornerShopDocuments, demoDocuments, itemsOf, measureAccuracy } from "./accuracy.ts";
import { CORNER_SHOP_QUERIES } from "./corner-shop-queries.ts";
import { DEMO_QUERIES } from "./demo-queries.ts";

test.each([
  ["demo", demoDocuments(), DEMO_QUERIES],
  ["corner shop", cornerShopDocuments(), CORNER_SHOP_QUERIES],
])(
  "on the %s catalogue, 19 in 20 queries succeed and nonsense has no real match",
  (_, documents, queries) => {
    const { found, absent } = measureAccuracy(documents, queries);
    for (const scores of [found, absent]) {
      const failed = scores.flatMap((score) => score.failed);
      const total = scores.reduce((sum, score) => sum + score.total, 0);
      expect(failed.length / total, failed.join("; ")).toBeLessThanOrEqual(0.05);
    }
    expect(absent.find(({ kind }) => kind === "nonsense")?.failed).toEqual([]);
  },
);

test("a saved catalogue without descriptions finds the same products by name", () => {
  const plain = productsInShopOrder().map(({ sku, stock = null, price, es, en, category }, at) => ({
    ...{ id: at + 1, slug: sku, sku, stock, price, computedPrice: price, pictureHint: "" },
    categoryId: DEMO_CATEGORIES.indexOf(category) + 1,
    createdAt: new Date(0),
    name: { es: es[0], en: en[0] },
    shortDescription: { es: es[1], en: en[1] },
    fullDescription: { es: es[2], en: en[2] },
  }));
  const whole = withSoldAs(plain);
  const saved = unpackProducts(withDetail(packProducts(whole), "no_descriptions", true));
  const categories = new Map(DEMO_CATEGORIES.map((category, at) => [at + 1, category]));
  const queries = Object.values(DEMO_QUERIES.found)
    .flatMap(itemsOf)
    .map((item) => item.replace(/>.*/, ""));
  const [online, offline] = [whole, saved].map((products) => {
    const index = indexProducts(products, categories, Object.values(BUILT_IN_SYNONYMS));
    return queries.map(
      (query) =>
        `${query}: ${bestMatches(index, query, 100).flatMap(({ id, isReal }) => (isReal ? id : []))}`,
    );
  });
  expect(offline).toEqual(online);
});
