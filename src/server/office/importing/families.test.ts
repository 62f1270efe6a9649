import { beforeEach, expect, test } from "vitest";
import { products } from "#server/catalog/products/tables.ts";
import { emptyCatalog, exportedCells, importLines } from "#server/testing/importing.ts";
import { startTestStore } from "#server/testing/test-store.ts";

const store = await startTestStore();
beforeEach(() => emptyCatalog(store));

const families = (): Promise<string[][]> => exportedCells(store, "family", "options");

const WOO = [
  "ID,Tipo,Nombre,Precio normal,Superior,Nombre del atributo 1,Valor(es) del atributo 1,¿Vendido individualmente?",
  '1,variable,Jabón,,,Aroma,"Rosa, Coco",0',
  "2,variation,Jabón,1,id:1,Aroma,Rosa,0",
  "3,variation,Jabón,1,id:1,Aroma,Coco,0",
  "4,variable,Jabón,,,Aroma,Rosa,1",
  "5,variation,Jabón,2,id:4,Aroma,Rosa,0",
  "6,simple,Sal,1,,,,1",
];
const SHOPIFY = [
  "Handle,Title,Option1 Name,Option1 Value,Variant Price",
  "jabon,Jabón,Aroma,Rosa,1",
  "jabon,,,Coco,1",
  "jabon-2,Jabón,Aroma,Rosa,2",
  "sal,Sal,Title,Default Title,1",
];
const LOYVERSE = [
  "Handle,SKU,Name,Option 1 name,Option 1 value,Price [Sol]",
  "jabon,101,Jabón,Aroma,Rosa,1",
  "jabon,102,,,Coco,1",
  "jabon-2,103,Jabón,Aroma,Rosa,2",
  "sal,104,Sal,,,1",
];
const GROUPED = [
  ["Jabón", "Aroma: Rosa"],
  ["Jabón", "Aroma: Coco"],
  ["Jabón (2)", "Aroma: Rosa"],
  ["", ""],
];

test.each([
  ["WooCommerce", WOO],
  ["Shopify", SHOPIFY],
  ["Loyverse", LOYVERSE],
])("%s's variants are families, also those that were imported without one", async (_, file) => {
  await importLines(store, file);
  expect(await families()).toEqual(GROUPED);
  expect(await importLines(store, file)).toMatchObject({ unchanged: 4 });

  await store.db.update(products).set({ family: null, options: [] });
  expect(await importLines(store, file)).toMatchObject({ created: 0, changed: 3 });
  expect(await families()).toEqual(GROUPED);
  expect(await exportedCells(store, "name")).toEqual([
    ["Jabón - Rosa"],
    ["Jabón - Coco"],
    ["Jabón - Rosa"],
    ["Sal"],
  ]);
});

test("Odoo's variants are a family by their name", async () => {
  const rows = ["A,[A] Cubo (Rojo),3,Color: Rojo", "B,[B] Cubo (Azul),3,Color: Azul"];
  await importLines(store, ["Internal Reference,Display Name,Sales Price,Variant Values", ...rows]);
  expect(await families()).toEqual([
    ["Cubo", "Color: Rojo"],
    ["Cubo", "Color: Azul"],
  ]);
});

test("a family keeps its name in a file that lacks its namesake, and follows its parent's", async () => {
  await importLines(store, SHOPIFY);
  const [header = ""] = SHOPIFY;
  await importLines(store, [header, "jabon-2,Jabón,Aroma,Rosa,2", "jabon-2,,,Lima,2"]);
  await importLines(
    store,
    SHOPIFY.slice(0, 3).map((row) => row.replace("Jabón", "Champú")),
  );
  expect((await families()).map(([family]) => family)).toEqual([
    "Champú",
    "Champú",
    "Jabón (2)",
    "",
    "Jabón (2)",
  ]);
});

test("a variation that repeats another's options is still imported", async () => {
  const file = [...WOO.slice(0, 3), "7,variation,Jabón,3,id:1,Aroma,rosa,0"];
  expect(await importLines(store, file)).toMatchObject({ created: 2, warnings: [{ row: 4 }] });
  expect(await importLines(store, file)).toMatchObject({ unchanged: 2 });
  expect(await families()).toEqual([GROUPED[0], ["Jabón", ""]]);
});

test("what WooCommerce sells individually has a maximum of 1", async () => {
  await importLines(store, WOO);
  expect((await exportedCells(store, "max_per_order")).flat()).toEqual(["", "", "1", "1"]);
});
