import fc from "fast-check";
import { expect, test } from "vitest";
import { editsBetween } from "../lists/sorted.ts";
import { editSearchIndex, MAX_REFILED } from "./edit-index.ts";
import type { Lookup } from "./lookup.ts";
import { buildSearchIndex, type SearchDocument, type SearchIndex, search } from "./search.ts";

const SYNONYMS = [
  ["puerco", "cerdo"],
  ["fruta bomba", "papaya"],
];
const WORDS =
  "arroz arroces aros leche de puerco cerdo papaya bomba Nestlé nestle jugo juguito 1kg 500g".split(" ");
const QUERIES = [...WORDS, "nes", "nestel", "fruta bomba", "leche 1 kg", "ab1", "ab10"];

const text = fc.array(fc.constantFrom(...WORDS), { maxLength: 3 }).map((words) => words.join(" "));
const document = fc.record({
  id: fc.integer({ min: 1, max: 6 }),
  names: fc.tuple(text, text),
  category: text,
  description: text,
  sku: fc.constantFrom(undefined, "AB-10", "ab10", "AB-11"),
  isSoldOut: fc.boolean(),
  family: fc.option(text, { nil: undefined }),
  options: fc.array(text, { maxLength: 1 }),
  parts: fc.array(fc.tuple(text, text), { maxLength: 2 }),
});
const change = fc.tuple(fc.constantFrom("write", "write", "remove", "sell out", "rename a part"), document);

function contentsOf({ products, vocabulary, placesBySize, placesBySku }: SearchIndex) {
  const inNoOrder = <Item>(lookup: Lookup<Item>) =>
    lookup.keysStartingWith("").map((key) => [
      key,
      lookup
        .get(key)
        .map((item) => JSON.stringify(item))
        .sort(),
    ]);
  const { byStem, bySpelling, bySound, byRoot } = vocabulary;
  const stems = [...byStem.keys()].sort();
  return JSON.stringify([
    products,
    stems.map((stem) => byStem.get(stem)),
    [bySpelling, bySound, byRoot].map(inNoOrder),
    [placesBySize, placesBySku].map(inNoOrder),
  ]);
}

const ranksOf = (index: SearchIndex) => QUERIES.map((query) => [...search(index, query)].sort().join(" "));

test("an index that follows any edits equals a new one", () => {
  const follows = fc.property(
    fc.array(fc.array(change, { maxLength: 5 }), { minLength: 5, maxLength: 5 }),
    (rounds) => {
      let documents: SearchDocument[] = [];
      const index = buildSearchIndex([], SYNONYMS);
      for (const changes of rounds) {
        const byId = new Map(documents.map((each) => [each.id, each]));
        for (const [kind, given] of changes) {
          if (kind === "remove") byId.delete(given.id);
          else
            byId.set(
              given.id,
              kind === "write"
                ? given
                : {
                    ...(byId.get(given.id) ?? given),
                    ...(kind === "sell out" ? { isSoldOut: true } : { parts: given.parts }),
                  },
            );
        }
        const next = [...byId.values()].sort((a, b) => a.id - b.id);
        expect(editSearchIndex(index, editsBetween(documents, next))).toBe(true);
        documents = next;
        const fresh = buildSearchIndex(documents, SYNONYMS);
        expect(contentsOf(index)).toBe(contentsOf(fresh));
        expect(ranksOf(index)).toEqual(ranksOf(fresh));
      }
    },
  );
  fc.assert(follows, { seed: 8, numRuns: 10 });
});

test("too many new words are refused whole, but not any number of other changes", () => {
  const named = (name: string, isSoldOut = false) =>
    Array.from({ length: MAX_REFILED + 1 }, (_, id) => ({
      id,
      names: [name],
      category: "",
      description: "",
      isSoldOut,
    }));
  const index = buildSearchIndex(named("Vela"));
  expect(editSearchIndex(index, editsBetween(named("Vela"), named("Sal")))).toBe(false);
  expect(editSearchIndex(index, editsBetween(named("Vela"), named("Vela", true)))).toBe(true);
  expect(contentsOf(index)).toBe(contentsOf(buildSearchIndex(named("Vela", true))));
});
