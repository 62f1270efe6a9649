import { test } from "@playwright/test";
import { buildSearchIndex, type SearchDocument, search } from "#domain/search/search.ts";
import { BUILT_IN_SYNONYMS } from "#domain/synonyms/built-in.ts";
import {
  cornerShopDocuments,
  demoDocuments,
  itemsOf,
  measureAccuracy,
} from "#server/app/search-benchmark/accuracy.ts";
import { CORNER_SHOP_QUERIES } from "#server/app/search-benchmark/corner-shop-queries.ts";
import { DEMO_QUERIES } from "#server/app/search-benchmark/demo-queries.ts";

const CATALOGUES = [
  ["the demo catalogue", demoDocuments(), DEMO_QUERIES],
  ["a corner shop's catalogue", cornerShopDocuments(), CORNER_SHOP_QUERIES],
] as const;

for (const [name, documents, queries] of CATALOGUES) {
  test(`search accuracy on ${name}`, () => {
    for (const [group, scores] of Object.entries(measureAccuracy(documents, queries))) {
      const all = {
        kind: "all",
        total: scores.reduce((sum, { total }) => sum + total, 0),
        failed: scores.flatMap(({ failed }) => failed),
      };
      console.log(group === "found" ? "A real match in the first three:" : "No real match:");
      for (const { kind, total, failed } of [...scores, all])
        console.log(
          `  ${kind}: ${total - failed.length} of ${total}`,
          kind === "all" ? "" : failed.join("; "),
        );
    }
  });
}

/** Both catalogues over and over, with a made-up brand for every four products so that the vocabulary grows. */
function largeCatalogue(size: number): SearchDocument[] {
  const models = CATALOGUES.flatMap(([, documents]) => documents);
  const syllables = "ba ce di fo gu la me ni po ru sa te vi zo tra".split(" ");
  return Array.from({ length: size }, (_, id) => {
    const model = models[id % models.length] as SearchDocument;
    const digits = [...(3375 + (id >> 2)).toString(15)];
    const brand = digits.map((digit) => syllables[Number.parseInt(digit, 15)]).join("");
    return { ...model, id, sku: `P-${id}`, names: model.names.map((name) => `${name} ${brand}`) };
  });
}

function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const HOSTILE = [
  "b c d f g h j k l m n p q r s t ".repeat(7),
  "lechearrozpollopanaceitesalq ".repeat(7),
  [..."abcdefghijkl"].map((letter) => `deterjentisimoz${letter}`).join(" "),
  "leche pollo arroz aceite agua carne jabon cafe pan queso combo dulce 1kg 2l 500g ".repeat(3),
];

test("search speed", () => {
  const queries = Object.values(DEMO_QUERIES.found)
    .flatMap(itemsOf)
    .map((item) => item.split(">")[0] ?? "");
  for (const size of [2000, 20_000]) {
    const documents = largeCatalogue(size);
    const start = performance.now();
    const index = buildSearchIndex(documents, Object.values(BUILT_IN_SYNONYMS));
    const built = performance.now() - start;
    // The engine caches nothing. The median of five runs leaves out compilation and other programs.
    const timed = (texts: string[]): number[] =>
      texts
        .map(
          (text) =>
            Array.from({ length: 5 }, () => millisecondsOf(() => search(index, text))).sort(
              (a, b) => a - b,
            )[2] ?? 0,
        )
        .sort((a, b) => a - b);
    timed(queries);
    const times = timed(queries);
    const at = (share: number): string | undefined => times[Math.floor(times.length * share)]?.toFixed(2);
    console.log(
      `${size} products: index ${built.toFixed(0)} ms, median query ${at(0.5)} ms, 95th percentile ${at(0.95)} ms,`,
      `slowest hostile query ${timed(HOSTILE).pop()?.toFixed(1)} ms`,
    );
  }
});
