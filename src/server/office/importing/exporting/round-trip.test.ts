import fc from "fast-check";
import { expect, test } from "vitest";
import { UNITS } from "#domain/catalog/quantity.ts";
import { loadProducts } from "#server/catalog/products/load-products.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import { addProduct, changeProduct, stockOf } from "#server/testing/fixtures.ts";
import { emptyCatalog, importLines } from "#server/testing/importing.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { importProducts } from "../applying/import-products.ts";
import { exportProducts, exportWorkbook } from "./export-products.ts";

const store = await startTestStore();

const PIECES = [
  "|",
  ":",
  " x ",
  " x 2",
  "×",
  "*",
  '"',
  ", ",
  ";",
  " + ",
  " / ",
  "=",
  "-",
  "'",
  "slug:",
  "a",
  "Ñ",
  "1",
];
const awkward = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 4 })
  .map((pieces) => pieces.join("").replace(/ +/g, " ").trim());
const weight = fc.constantFrom(0.125, 0.5, 1.125, 1.25, 3, 12.375);
const maybe = <Value>(values: fc.Arbitrary<Value>): fc.Arbitrary<Value | null> =>
  fc.option(values, { freq: 2 });

const goods = fc.record({
  name: fc.constantFrom("Arroz", "Arroz lb", "Queso 3 kg"),
  sku: maybe(awkward),
  unit: fc.constantFrom(...UNITS),
  step: weight,
  stock: maybe(fc.oneof(weight, fc.constantFrom(0, 86.5, 1250))),
  tiers: fc.subarray([
    { from: 20.125, price: 125_000 },
    { from: 24, price: 55 },
  ]),
  // A price may be cut below a tier.
  price: fc.constantFrom(50, 240, 200_000),
  maxPerOrder: maybe(fc.constantFrom(13.125, 2000)),
  cost: maybe(fc.constantFrom(0, 130, 9_999_999)),
  family: maybe(fc.constantFrom("Jabón", "a|b: c", "No")),
  option: fc.record({ name: awkward, value: awkward }),
  state: fc.constantFrom({}, { isPublished: false }, { isPublished: false, archivedAt: new Date(0) }),
  inCombo: maybe(weight),
});
type Goods = typeof goods extends fc.Arbitrary<infer Value> ? Value : never;

/** The combo comes first, so that its parts are in later rows. */
async function fill(catalogue: Goods[]): Promise<void> {
  const combo = await addProduct(store, "Combo");
  const parts: [ProductRow, number][] = [];
  for (const [place, { name, option, state, inCombo, ...fields }] of catalogue.entries()) {
    const inUnit = (decimal: number): number => (fields.unit === "each" ? Math.ceil(decimal) : decimal);
    const product = await addProduct(store, name, {
      ...fields,
      ...state,
      step: inUnit(fields.step),
      stock: fields.stock && inUnit(fields.stock),
      maxPerOrder: fields.maxPerOrder && inUnit(fields.maxPerOrder),
      tiers: fields.tiers.map(({ from, price }) => ({ from: inUnit(from), price })),
      options: fields.family ? [option, { name: "Tamaño", value: `${place},5 L` }] : [],
    });
    if (inCombo) parts.push([product, inUnit(inCombo)]);
  }
  await changeProduct(store, combo, { parts });
}

/** Without what belongs to one store: ids, times and what is archived. */
async function catalogue(): Promise<unknown[]> {
  const rows = await loadProducts(store.db);
  return rows.map(
    ({ id, createdAt, archivedAt, parts, name, shortDescription, fullDescription, ...row }) => ({
      ...row,
      name: name.es,
      parts: parts.map((part) => [rows.find((other) => other.id === part.productId)?.slug, part.quantity]),
    }),
  );
}

test("an export changes nothing in its store, and fills an empty one alike", async () => {
  const catalogues = fc.uniqueArray(goods, {
    minLength: 1,
    maxLength: 8,
    size: "max",
    selector: (one) => one.sku ?? one,
  });
  const files = fc.record({
    language: fc.constantFrom("es" as const, "en" as const),
    write: fc.constantFrom(exportProducts, exportWorkbook),
  });
  await fc.assert(
    fc.asyncProperty(catalogues, files, async (products, { language, write }) => {
      await emptyCatalog(store);
      await fill(products);
      const [file, before] = [Buffer.from(await write(store, { language })), await catalogue()];
      const clean = { refusals: [], warnings: [], kept: [] };
      expect(await importProducts(store, file)).toMatchObject({ ...clean, unchanged: before.length });
      await emptyCatalog(store);
      expect(await importProducts(store, file)).toMatchObject({ ...clean, created: before.length });
      expect(await catalogue()).toEqual(before);
    }),
    { seed: 16, numRuns: 24, endOnFailure: true },
  );
}, 120_000);

test("a store that sells only by the unit exports none of the other columns", async () => {
  await emptyCatalog(store);
  await addProduct(store, "Sal", { stock: 10 });
  expect(await exportProducts(store)).toMatch(/,full_description_en,stock_stamp\n.*,s10-0-\w{8}\n$/);
});

test("a stamp holds for a weight, so what has sold stays sold", async () => {
  await emptyCatalog(store);
  const pork = await addProduct(store, "Cerdo", { unit: "lb", stock: 86.125, cost: 100 });
  const file = await exportProducts(store);
  const counted = file.replace(",86.125,", ",90.5,");
  for (const [sold, lines, left] of [
    [80, file, 80],
    [80, counted, 90.5],
    [70.25, counted, 70.25],
  ] as const) {
    await changeProduct(store, pork, { stock: sold });
    await importLines(store, [lines]);
    expect(await stockOf(store, pork)).toBe(left);
  }
});
