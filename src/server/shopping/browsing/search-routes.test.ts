import { describe, expect, test } from "vitest";
import type { MissedSearch } from "#contract/admin/missed-searches.ts";
import { DAY, MINUTE } from "#domain/time/durations.ts";
import {
  MAX_KEPT,
  MAX_UNSAVED,
  saveMissedSearches,
  sweepMissedSearches,
} from "#server/catalog/missed-searches/missed-searches.ts";
import { missedSearches } from "#server/catalog/missed-searches/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { addCategory, addProduct, checkOut, putInCart } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
const owner = await signedIn(store, { role: "owner" });
const shopper = store.visitor();
const ask = (path: string, search: string, more = "") =>
  shopper.get(`/api/${path}?search=${encodeURIComponent(search)}${more}`);

test("what sells comes first among equals: in the shop, the suggestions, a pasted list and a saved catalogue", async () => {
  await addProduct(store, "Sardinas Lola");
  const seller = await addProduct(store, "Sardinas Pepe");
  const firsts = async () => [
    (await ask("products-for-store", "sardinas")).body.data.data[0].name,
    (await ask("search/suggestions", "sardinas")).body.data[0].name,
    (await shopper.post("/api/shopping-lists/review", { text: "sardinas" })).body.items[0].candidates[0]
      .product.name,
  ];
  expect(await firsts()).toEqual(Array(3).fill("Sardinas Lola"));
  const buyer = store.visitor();
  await putInCart(buyer, seller, 1);
  await checkOut(buyer);
  store.advance(MINUTE);
  expect(await firsts()).toEqual(Array(3).fill("Sardinas Pepe"));
  expect((await shopper.get("/api/catalog/offline")).body.sales_levels).toEqual([0, 9]);
});

describe("suggestions", () => {
  const suggested = async (search: string) => (await ask("search/suggestions", search)).body;

  test("are the shop's first results, with what is sold out last", async () => {
    await addProduct(store, "Leche entera", { stock: 0 });
    await addProduct(store, "Dulce de leche");
    await addProduct(store, "Leche en polvo");
    await addProduct(store, "Leche secreta", { isPublished: false });
    expect((await suggested("lehce")).data).toEqual([
      { slug: "leche-en-polvo", name: "Leche en polvo", in_stock: true },
      { slug: "dulce-de-leche", name: "Dulce de leche", in_stock: true },
      { slug: "leche-entera", name: "Leche entera", in_stock: false },
    ]);
    expect((await suggested("leche en pol")).data).toHaveLength(1);
    expect((await suggested(" ")).data).toEqual([]);
    expect((await ask("search/suggestions", "a".repeat(201))).status).toBe(422);
  });

  test.each(["ñ", "🍚", '"'])("stay under 2 kB with the longest names, made of %s", async (filling) => {
    const word = `largo${"abc"[["ñ", "🍚", '"'].indexOf(filling)]}`;
    for (let copy = 0; copy < 7; copy++)
      await addProduct(store, `${word} ${filling.repeat(243)}`, {
        slug: `${word}-${copy}-`.padEnd(200, "x"),
      });
    const reply = await suggested(word);
    expect(reply.data.length).toBeGreaterThan(2);
    expect(Buffer.byteLength(JSON.stringify(reply))).toBeLessThan(2000);
  });
});

describe("searches that found nothing", () => {
  const look = (search: string, more = "") => ask("products-for-store", search, more);
  const listed = async (): Promise<MissedSearch[]> =>
    (await owner.get("/api/admin/missed-searches")).body.data;
  const counts = async () => (await listed()).map(({ text, count }) => [text, count]);

  test("are counted in memory, and leave the list when found or dismissed", async () => {
    await addProduct(store, "Guanábana");
    for (const text of ["CATUCHE", " catuché ", "catuche", "velocípedo", "guanabana"]) await look(text);
    expect(await store.db.$count(missedSearches)).toBe(0);
    await saveMissedSearches(store);
    await look("catuche");
    expect(await counts()).toEqual([
      ["catuche", 4],
      ["velocípedo", 1],
    ]);
    await owner.send("POST", "/api/admin/synonyms", { words: ["catuche", "guanábana"] });
    const [left, ...others] = await listed();
    expect([left?.text, others]).toEqual(["velocípedo", []]);
    expect((await owner.send("DELETE", `/api/admin/missed-searches/${left?.id}`)).status).toBe(200);
    expect(await listed()).toEqual([]);
  });

  test("leave out suggestions, later pages, filters and anything personal", async () => {
    await store.db.delete(missedSearches);
    await ask("search/suggestions", "patineta");
    for (const more of ["&page=2", "&order=cheapest", "&max=5"]) await look("patineta", more);
    await look("guanabana", `&category=${(await addCategory(store, "Otra")).id}`);
    const personal = [
      "tel +53 5 123 45 67",
      "ci 91021027775",
      "ana@correo.example",
      "ana arroba nauta",
      "51234567",
    ];
    for (const text of [...personal, "calle larga ".repeat(4)]) await look(text);
    await saveMissedSearches(store);
    expect(await store.db.select().from(missedSearches)).toEqual([]);
  });

  test("add up across processes, keep the commonest, and are forgotten after 90 days", async () => {
    const miss = (key: string, count: number) =>
      [key, { key, text: key, count, lastSearchedAt: store.now() }] as const;
    const rare = Array.from({ length: MAX_KEPT + 20 }, (_, at) => miss(`zq${at}`, 1));
    const processes = [[miss("patineta", 2)], [...rare, miss("patineta", 3)]];
    await Promise.all(
      processes.map((misses) => saveMissedSearches({ ...store, unsavedMisses: new Map(misses) })),
    );
    for (const [key, row] of rare.slice(0, MAX_UNSAVED)) store.unsavedMisses.set(key, row);
    await look("monopatin");
    expect(store.unsavedMisses.size).toBe(MAX_UNSAVED);
    const list = await counts();
    expect([list[0], list.length, await store.db.$count(missedSearches)]).toEqual([
      ["patineta", 5],
      100,
      MAX_KEPT,
    ]);

    store.advance(89 * DAY);
    await look("patineta");
    await saveMissedSearches(store);
    store.advance(2 * DAY);
    await sweepMissedSearches(store);
    expect(await store.db.select().from(missedSearches)).toMatchObject([{ text: "patineta", count: 6 }]);
  });
});
