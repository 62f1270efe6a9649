import { beforeEach, expect, test } from "vitest";
import { addProduct } from "#server/testing/fixtures.ts";
import { emptyCatalog, exportedCells, importLines } from "#server/testing/importing.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { exportProducts } from "./exporting/export-products.ts";

const store = await startTestStore();
beforeEach(() => emptyCatalog(store));

const CODE = "8500000000017";
const stored = () => exportedCells(store, "name", "sku", "barcode");

test.each([
  ["the store's columns", "sku,name,price,barcode", `S,Sal,4,${CODE}`],
  ["a list", "Cód.;Artículo;Precio;EAN", `S;Sal;4;8 500000 000017`],
  ["Shopify", "Handle,Title,Variant SKU,Variant Price,Variant Barcode", `sal,Sal,S,4,'${CODE}`],
  ["WooCommerce", 'ID,Type,SKU,"GTIN, UPC, EAN, or ISBN",Name,Regular price', `7,simple,S,${CODE},Sal,4`],
  ["Loyverse", "Handle,SKU,Name,Barcode,Price [Bodega]", `sal,S,Sal,${CODE},4`],
  ["Odoo", "Referencia interna,Nombre,Código de barras,Precio de venta", `S,Sal,${CODE}.0,4`],
])("a barcode is read from %s", async (_, ...file) => {
  await importLines(store, file);
  expect(await stored()).toEqual([["Sal", "S", CODE]]);
  expect(await importLines(store, file)).toMatchObject({ unchanged: 1 });
});

test("a list whose only code is a barcode finds its products by barcode or SKU, whatever their names", async () => {
  await addProduct(store, "Sal", { sku: "S", barcode: CODE });
  await addProduct(store, "Ajo", { sku: "8500000000024" });
  await addProduct(store, "Maní", { barcode: "036000291452" });
  const file = ["Código de barras,Existencias", `${CODE},1`, "8500000000024,2", "0036000291452,3"];
  expect(await importLines(store, file)).toMatchObject({ created: 0, changed: 3 });
  expect(await exportedCells(store, "sku", "barcode", "stock")).toEqual([
    ["S", CODE, "1"],
    ["8500000000024", "8500000000024", "2"],
    ["", "036000291452", "3"],
  ]);
});

test.each(["7.5E+12", '"7,50123E+12"', "7.5e12", "7501230000000", '"7,501,234,567,890"'])(
  "%s is no barcode: the row is imported with a warning",
  async (cell) => {
    await addProduct(store, "Sal", { sku: "S", barcode: CODE });
    const report = await importLines(store, ["sku,price,barcode", `S,4,${cell}`]);
    expect(report).toMatchObject({ changed: 1, warnings: [{ row: 2, column: "barcode" }] });
    expect(await stored()).toEqual([["Sal", "S", CODE]]);
  },
);

test("a barcode that the store or an earlier row has is left out, naming its product", async () => {
  await addProduct(store, "Sal", { sku: "S", barcode: CODE });
  const file = ["sku,name,price,barcode", `T,Té,1,${CODE}`, "A,Ajo,1,96385074", "B,Col,1,96385074"];
  const { warnings } = await importLines(store, file);
  expect(warnings.map(({ cause }) => /“.*”/.exec(cause.en)?.[0])).toEqual(["“Sal”", "“Ajo”"]);
  expect((await exportedCells(store, "barcode")).flat()).toEqual([CODE, "", "96385074", ""]);
});

test("an export carries barcodes, and neither a dropped zero nor an empty cell changes one", async () => {
  await addProduct(store, "Maní", { barcode: "036000291452" });
  const file = await exportProducts(store, { language: "es" });
  for (const cell of ["36000291452", ""])
    expect(await importLines(store, [file.replace("036000291452", cell)])).toMatchObject({
      unchanged: 1,
      warnings: [],
    });
  await emptyCatalog(store);
  await importLines(store, [file]);
  expect(await stored()).toEqual([["Maní", "", "036000291452"]]);
});
