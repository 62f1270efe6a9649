import { beforeEach, describe, expect, test } from "vitest";
import { loadProducts } from "#server/catalog/products/load-products.ts";
import { orders } from "#server/orders/records/tables.ts";
import { addProduct, changeProduct, checkOut, putInCart } from "#server/testing/fixtures.ts";
import { during, emptyCatalog, exportedCells, importLines } from "#server/testing/importing.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { previewImport } from "./applying/import-products.ts";
import { loadCategories } from "./planning/stored-catalog.ts";

const store = await startTestStore();
beforeEach(async () => {
  await store.db.update(orders).set({ state: "cancelled" });
  await emptyCatalog(store);
});

const cells = (...columns: string[]): Promise<string[][]> => exportedCells(store, ...columns);

async function order(product: { id: number }, quantity: number): Promise<void> {
  const shopper = store.visitor();
  await putInCart(shopper, product, quantity);
  expect((await checkOut(shopper)).status).toBe(200);
}

const GROCERY = [
  "código;nombre;precio;existencias;unidad;paso;componentes;familia;opciones;precios por cantidad;máximo por pedido;costo",
  "COM;Combo;20;;;;arz × 2 | CER*3,5 lb | LAT;;;;2;",
  "ARZ;Arroz;1,50;40;u;;;;;;;1,10",
  "CER;Cerdo;2,40;86,5;Libras;1/4;;;;10 lb: 2,20;12,5;",
  "LAT;Lata;0,65;100;unidad;;;;;24: 0,50 | 10: 0,55;;",
  "J1;Jabón de rosa;1;5;;;;Jabón;Aroma: Rosa, Tamaño: 125 g;;;",
  "J2;Jabón de coco;1;5;;;;JABON;Aroma: Coco | Tamaño: 1,5 oz;;;",
];

describe("the columns of how goods are sold", () => {
  test("are read as people type them, with parts from anywhere in the file", async () => {
    expect(await importLines(store, GROCERY)).toMatchObject({ created: 6, warnings: [] });
    expect(
      await cells("stock", "unit", "step", "parts", "family", "options", "tiers", "max_per_order", "cost"),
    ).toEqual([
      ["", "each", "", "ARZ x 2 | CER x 3.5 | LAT x 1", "", "", "", "2", ""],
      ["40", "each", "", "", "", "", "", "", "1.10"],
      ["86.5", "lb", "0.25", "", "", "", "10: 2.20", "12.5", ""],
      ["100", "each", "", "", "", "", "10: 0.55 | 24: 0.50", "", ""],
      ["5", "each", "", "", "Jabón", "Aroma: Rosa | Tamaño: 125 g", "", "", ""],
      ["5", "each", "", "", "Jabón", "Aroma: Coco | Tamaño: 1,5 oz", "", "", ""],
    ]);
    expect(await importLines(store, GROCERY)).toMatchObject({ unchanged: 6 });
    const [combo = expect.fail()] = await loadProducts(store.db);
    await order(combo, 2);
    expect((await cells("stock")).slice(1, 4)).toEqual([["36"], ["79.5"], ["98"]]);
  });

  test.each([
    ["2 x A", "A x 2"],
    ["Ax3", "A x 3"],
    ["AX2", "AX2 x 1"],
    ["A X 2, 10 x 4", "A x 2 | 10 x 4"],
    ["A x 2 + AX2 x 3 u", "A x 2 | AX2 x 3"],
    ["CAJA x 12", '"CAJA x 12" x 1'],
    ["CAJA x 12 x 2", '"CAJA x 12" x 2'],
  ])("the parts %s are %s", async (typed, written) => {
    for (const sku of ["A", "AX2", "10", "CAJA x 12"]) await addProduct(store, "Sal", { sku });
    await importLines(store, ["name;price;parts", `Combo;9;${typed}`]);
    expect((await cells("parts")).at(-1)).toEqual([written]);
  });

  test("change nothing when missing, are cleared when empty, and show in the preview", async () => {
    await importLines(store, GROCERY);
    expect(await importLines(store, ["sku,stock", "CER,12.25 lb"])).toMatchObject({ changed: 1 });
    const file = ["sku,unit,step,parts,family,options,tiers,max_per_order,cost", "COM", "CER", "ARZ", "J1"];
    const { changes } = await previewImport(store, Buffer.from(file.join("\n")));
    expect(
      changes.map(({ fields }) => fields.map(({ column, from, to }) => `${column} ${from} > ${to}`)),
    ).toEqual([
      ["parts ARZ x 2 | CER x 3.5 | LAT x 1 > ", "max_per_order 2 > "],
      ["step 0.25 > 0.5", "tiers 10: 2.20 > ", "max_per_order 12.5 > "],
      ["cost 1.10 > "],
      ["family Jabón > ", "options Aroma: Rosa | Tamaño: 125 g > "],
    ]);
  });

  test("tell apart variants that have one name and no SKU", async () => {
    const header = "name,price,family,options";
    await importLines(store, [header, "Jabón,1,Jabón,Aroma: Rosa", "Jabón,1,Jabón,Aroma: Coco"]);
    await importLines(store, [header, "Jabón,3,Jabón,Aroma: Lima", "Jabón,2,Jabón,Aroma: Coco"]);
    expect(await cells("options", "price")).toEqual([
      ["Aroma: Rosa", "1.00"],
      ["Aroma: Coco", "2.00"],
      ["Aroma: Lima", "3.00"],
    ]);
  });

  test("let variants swap their options, and a combo drop a part that becomes a combo", async () => {
    await importLines(store, GROCERY);
    const swap = ["sku,options", "J1,Aroma: Coco | Tamaño: 1 oz", "J2,Aroma: Rosa | Tamaño: 125 g"];
    expect(await importLines(store, swap)).toMatchObject({ changed: 2 });
    expect(await importLines(store, ["sku,stock,parts", "LAT,,ARZ x 6", "COM,,ARZ"])).toMatchObject({
      changed: 2,
    });
  });
});

describe("a bad row", () => {
  test.each([
    ["sku,name,price,parts", "N,Doble,9,COM x 2", /“Combo” would be inside “Doble”/],
    ["sku,stock,parts", "ARZ,,J1 x 2", /“Arroz” would be inside “Combo”/],
    ["sku,parts", "COM,COM", /“Combo” would be inside “Combo”/],
    ["sku,parts", "COM,ARZ | PAN x 2", /“Combo” holds “PAN”, and no product/],
    ["sku,parts", "COM,ARZ x 0", /above 0/],
    ["sku,parts", "COM,ARZ x 1.5", /“Arroz” is sold by the unit, and 1.5/],
    ["sku,parts", "COM,CER x 2 kg", /“Cerdo” is sold by the pound, and this row counts it by the kilo/],
    ["sku,parts", "COM,ARZ | arz x 2", /twice/],
    ["sku,parts", "J1,ARZ x 2", /“Jabón de rosa” cannot be a combo and have stock/],
    ["sku,stock", "COM,4", /“Combo” cannot be a combo and have stock/],
    ["sku,stock", "ARZ,1.5", /“Arroz” is sold by the unit, and 1.5 is not a whole number/],
    ["sku,name,price,stock,unit", "N,Pan,1,2.5,each", /“Pan” is sold by the unit/],
    ["sku,unit", "CER,kg", /“Cerdo” is inside “Combo”/],
    ["sku,unit,step", "J1,litro,", /"each", "lb" or "kg"/],
    ["sku,tiers", "LAT,10: 0.50 | 24: 0.55", /“Lata”: .* From 24 it is 0.55, and must be below 0.50/],
    ["sku,tiers", "LAT,10: 200 CUP", /go in USD/],
    ["sku,tiers", "LAT,0.55", /from what quantity/],
    ["sku,cost", "LAT,1.250", /thousands or decimals/],
    ["sku,cost", "LAT,-1", /negative/],
    ["sku,max_per_order", "ARZ,1", /Nobody could order “Combo”/],
    ["sku,options", "J1,Tamaño: 1 | tamaño: 2", /twice/],
    [
      "sku,options",
      "J2,tamano: 125 G | aroma: rosa",
      /“Jabón de coco” has the same options as “Jabón de rosa”/,
    ],
    ["sku,options", "ARZ,Grano: Largo", /no family/],
  ])("under %s, %s is refused by name", async (header, row, cause) => {
    await importLines(store, GROCERY);
    const before = await loadProducts(store.db);
    expect(await importLines(store, [header, row])).toMatchObject({
      applied: false,
      refusals: [{ row: 2, cause: { en: expect.stringMatching(cause) } }],
    });
    expect(await loadProducts(store.db)).toEqual(before);
  });

  test("takes with it the combos that need it, and leaves no category", async () => {
    const file = [
      "sku,name,price,stock,category,parts",
      "C1,Uno,9,,Combos,A | B",
      "C2,Dos,9,,Combos,A | P",
      "C3,Tres,9,,,A x 2",
      "C4,Cuatro,9,,Combos,C3",
      "A,Ajo,1,4,,",
      "B,Col,caro,4,,",
      "P,Pan,1,1.5,Panes,",
    ];
    const { refusals } = await importLines(store, file, { skipBadRows: true });
    expect(refusals.map(({ row }) => row)).toEqual([2, 3, 5, 7, 8]);
    expect(refusals.slice(0, 2).map(({ cause }) => cause.en)).toEqual([
      "“Uno” holds “Col”, which has an error in row 7.",
      "“Dos” holds “Pan”, which has an error in row 8.",
    ]);
    expect(await cells("sku", "parts")).toEqual([
      ["C3", "A x 2"],
      ["A", ""],
    ]);
    expect(await loadCategories(store.db)).toEqual([]);
  });

  test("that leaves a combo as it was refuses the part that counted on its change", async () => {
    await importLines(store, GROCERY);
    const { refusals } = await importLines(store, ["sku,stock,parts", "LAT,,ARZ x 6", "COM,4,ARZ"]);
    expect(refusals.map(({ row }) => row)).toEqual([2, 3]);
  });
});

describe("what happens between the plan and the write", () => {
  const refusal = async (act: () => Promise<unknown>, ...file: string[]): Promise<string | undefined> =>
    (await during(store, "saving", act, file)).refusals[0]?.cause.en;

  test("an order keeps its product's unit", async () => {
    const pork = await addProduct(store, "Cerdo", { sku: "C", unit: "lb" });
    expect(await refusal(() => order(pork, 1.5), "sku,unit", "C,kg")).toMatch(/“Cerdo” is in open orders/);
    expect(await cells("unit")).toEqual([["lb"]]);
  });

  test("a delivery of half a pound does too", async () => {
    const pork = await addProduct(store, "Cerdo", { sku: "C", unit: "lb", stock: 4 });
    const deliver = (): Promise<void> => changeProduct(store, pork, { stock: 4.5 });
    expect(await refusal(deliver, "sku,unit", "C,each")).toMatch(/4.5 is not a whole number/);
  });

  test("a combo that is saved keeps its part from becoming one", async () => {
    const [pack, box] = [await addProduct(store, "Paquete", { sku: "P" }), await addProduct(store, "Caja")];
    await addProduct(store, "Lata", { sku: "L" });
    const save = (): Promise<void> => changeProduct(store, box, { parts: [[pack, 4]] });
    expect(await refusal(save, "sku,parts", "P,L x 6")).toMatch(/“Paquete” would be inside “Caja”/);
  });
});

describe("a till's list", () => {
  const LIST = [
    "Producto;Familia;U/M;Costo;Precio;Exist.",
    "Cerdo;Cárnicos;lb;1,80;2,40;86,5",
    "Arroz;Granos;lb;0;0,60;200",
    "Arroz;Granos;saco;n/d;50;3,5",
    "Frijol 5 lb;Granos;lb;4;6;10",
  ];

  test("sells by weight what it counts in fractions of a pound, and its family is a category", async () => {
    expect((await importLines(store, LIST)).warnings).toMatchObject([{ row: 4, column: "Exist." }]);
    expect(await cells("name", "category", "family", "unit", "stock", "cost")).toEqual([
      ["Cerdo", "Cárnicos", "", "lb", "86.5", "1.80"],
      ["Arroz lb", "Granos", "", "lb", "200", ""],
      ["Arroz saco", "Granos", "", "each", "3", ""],
      ["Frijol 5 lb", "Granos", "", "each", "10", "4.00"],
    ]);
    expect(await importLines(store, LIST)).toMatchObject({ unchanged: 4 });
  });

  test("changes the unit of the store's products only once its column is chosen", async () => {
    for (const name of ["Cerdo", "Arroz lb", "Arroz saco", "Frijol 5 lb"]) await addProduct(store, name);
    const { created, warnings } = await importLines(store, LIST);
    expect(created).toBe(0);
    expect(JSON.stringify(warnings)).toMatch(/by the unit, like 1 more.*choose that column/);
    expect((await cells("unit", "stock"))[0]).toEqual(["", "86"]);
    const map = [{ heading: "U/M", column: "unit" } as const];
    expect(await importLines(store, LIST, { map })).toMatchObject({ created: 0 });
    expect((await cells("unit", "stock"))[0]).toEqual(["lb", "86.5"]);
  });

  test("puts back nothing that has sold when its product comes to be weighed", async () => {
    const pork = await addProduct(store, "Cerdo");
    const list = (heading: string): string[] => [`nombre,precio,existencias,${heading}`, "Cerdo,2,86.5,lb"];
    await importLines(store, list("U/M"));
    await changeProduct(store, pork, { stock: 80 });
    expect((await importLines(store, list("unidad"))).warnings[0]?.cause.en).toMatch(/now sold by the pound/);
    await importLines(store, list("unidad"));
    expect(await cells("unit", "stock")).toEqual([["lb", "80"]]);
  });

  test("does not price by the kilo what the store sells by the pound", async () => {
    await addProduct(store, "Cerdo", { unit: "lb" });
    const { refusals } = await importLines(store, ["Producto,UM,Precio", "Cerdo,kg,5"]);
    expect(refusals[0]?.cause.en).toMatch(/by the pound, and this row counts it by the kilo/);
  });

  test.each([
    ["Producto,Precio,Unidad", "Cerdo,2,libra", "lb"],
    ["name,price,stock,unit", "Cerdo,2,8,Kilos", "kg"],
    ["Referencia interna,Nombre,Precio de venta,Unidad de medida", "C,Cerdo,2,kg", "kg"],
    ["Producto,U/M,Precio,Exist.", "Cerdo,lb,2,8", ""],
    ["Producto,Cantidad,Unidad,Precio", "Arroz,5,lb,9", ""],
    ["Producto,Contenido,Unidad,Precio", "Arroz,5,lb,9", ""],
    ["nombre,precio,unidad", "Arroz 1 kg,2,kg", ""],
  ])("under %s, %s is sold by %j", async (header, row, unit) => {
    await importLines(store, [header, row]);
    expect(await cells("unit")).toEqual([[unit]]);
  });

  test.each([
    ["Producto,Precio,Precio de costo", "Sal,2,1.5", "1.50"],
    ["Producto,Precio,Costo (USD)", "Sal,2,1.4567", "1.46"],
    ["Producto,Precio,Costo", "Sal,2,1.5E+00", "1.50"],
    ["Handle,Title,Price,Cost per item", "sal,Sal,2,1.5", "1.50"],
    ["Handle,Name,Cost,Purchase cost,Price [Sol]", "sal,Sal,1.5,1.1,2", "1.50"],
    ["default_code,name,list_price,standard_price", "S,Sal,2,1.5", "1.50"],
    ["Producto,Precio,Costo", "Sal,2,600", ""],
    ["Producto,Precio USD,Costo CUP", "Sal,2,1", ""],
    ["Producto,Precio USD,Precio CUP,Costo", "Sal,2,800,600", ""],
    ["Producto,Costo,,Precio", "Sal,1,EUR,2", ""],
    ["Producto,Precio,Costo,Costo promedio", "Sal,2,1,1.2", ""],
    ["Producto,Precio,Costo total", "Sal,2,1", ""],
  ])("under %s, %s costs %j", async (header, row, cost) => {
    expect(await importLines(store, [header, row])).toMatchObject({ created: 1 });
    expect(await cells("price", "cost")).toEqual([["2.00", cost]]);
  });

  test("keeps its meaning where it has the store's headings for other things", async () => {
    const header = "Producto,Precio,Familia,Precio por mayor,Componentes";
    await importLines(store, [header, "Combo,9,Ofertas,8,arroz y frijoles"]);
    expect(await cells("category", "family", "tiers", "parts")).toEqual([["Ofertas", "", "", ""]]);
  });
});
