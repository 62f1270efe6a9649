import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, test } from "vitest";
import { fromThousandths, ONE } from "#domain/catalog/quantity.ts";
import { stockMovements } from "#server/catalog/inventory/tables.ts";
import { products } from "#server/catalog/products/tables.ts";
import { onlyRow } from "#server/platform/database/database.ts";
import { addCategory, addProduct, changeProduct, checkOut, putInCart } from "#server/testing/fixtures.ts";
import { during, emptyCatalog, importLines, productsOnSale } from "#server/testing/importing.ts";
import { plainPicture } from "#server/testing/pictures.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { columnChoices } from "../columns/tables.ts";
import { exportProducts, exportWorkbook } from "../exporting/export-products.ts";
import { describePreview, describeReport } from "../preview/report-text.ts";
import { importProducts, previewImport } from "./import-products.ts";

const store = await startTestStore();
beforeEach(() => emptyCatalog(store));

const PANTRY = [
  "sku,name,category,price,stock,short_description,full_description,images",
  'P1,Piña en almíbar,Conservas,2.35,10,Lata,"Dulce <3\n\nSin <b>nada</b> más",',
  "P2,Piña en almíbar,CONSERVAS,4,,,,",
];

describe("the store's own columns", () => {
  test("create products that a shopper sees", async () => {
    expect(await importLines(store, PANTRY)).toMatchObject({ applied: true, created: 2, currency: "USD" });
    expect(await productsOnSale(store)).toMatchObject([
      { slug: "pina-en-almibar", price: 235, stock: 10, full_description: "Dulce <3\n\nSin <b>nada</b> más" },
      { slug: "pina-en-almibar-2", price: 400, stock: null, category: { name: "Conservas" } },
    ]);
  });

  test("SKU and stock change only stock, and leave a movement", async () => {
    await importLines(store, PANTRY);
    const [first, second] = await productsOnSale(store);
    expect(await importLines(store, ["\ufeffSKU;Existencias", "p1;4"])).toMatchObject({
      created: 0,
      changed: 1,
    });
    expect(await productsOnSale(store)).toEqual([{ ...first, stock: 4 }, second]);
    expect(await store.db.select().from(stockMovements).orderBy(stockMovements.id)).toMatchObject([
      { productId: first.id, change: 10 * ONE, reason: "import" },
      { productId: first.id, change: -6 * ONE, reason: "import" },
    ]);
  });

  test("a file with no stock column leaves stock alone", async () => {
    await importLines(store, PANTRY);
    await importLines(store, ["sku,price", "P1,3"]);
    expect((await productsOnSale(store))[0]).toMatchObject({ price: 300, stock: 10 });
  });

  test("with no SKUs and repeated names, a second import changes nothing, in any order", async () => {
    const rows = ["Pan,1,5", "Pan,2,6", "Pan,2,7", "Sal,3,8"];
    await importLines(store, ["name,price,stock", ...rows]);
    expect(await importLines(store, ["name,price,stock", ...rows])).toMatchObject({ unchanged: 4 });
    expect(await importLines(store, ["name,price,stock", ...rows.slice(1), "Pan,1,5"])).toMatchObject({
      unchanged: 4,
    });
    expect(await importLines(store, ["name,price", "Sal,9"])).toMatchObject({ changed: 1 });
    const { refusals } = await importLines(store, ["name,price", "Pan,9"]);
    expect(refusals[0]?.cause.en).toMatch(/Several products have that name/);
  });

  test("namesakes that come to share a price are paired the same way again", async () => {
    await importLines(store, ["name,price", "Pan,1", "Pan,2"]);
    const file = ["name,price,stock", "Pan,2,5", "Pan,2,7", "Pan,2,9"];
    expect(await importLines(store, file)).toMatchObject({ changed: 2, created: 1 });
    expect(await importLines(store, file)).toMatchObject({ unchanged: 3 });
  });

  test("starting or ceasing to count leaves a movement, even at zero", async () => {
    for (const stock of ["", "0", ""]) await importLines(store, ["sku,name,price,stock", `S,Sal,1,${stock}`]);
    expect(await store.db.select().from(stockMovements).orderBy(stockMovements.id)).toMatchObject([
      { change: 0, stockAfter: 0 },
      { change: 0, stockAfter: null },
    ]);
  });

  test("two imports at once create each product once", async () => {
    const file = ["name,price", "Pan,1", "Sal,2"];
    await Promise.all([importLines(store, file), importLines(store, file)]);
    expect(await productsOnSale(store)).toHaveLength(2);
  });

  test("a copied row cannot take another product's slug, but a product can get a new SKU", async () => {
    await importLines(store, PANTRY);
    for (const row of ["N1,Mango,1,pina-en-almibar", "P2,Piña en almíbar,4,pina-en-almibar"]) {
      const { refusals } = await importLines(store, ["sku,name,price,slug", row]);
      expect(refusals).toMatchObject([{ row: 2, column: "slug" }]);
    }
    await importLines(store, ["sku,slug", "N1,pina-en-almibar"]);
    expect(await productsOnSale(store)).toMatchObject([{ sku: "N1" }, { sku: "P2" }]);
  });
});

test("an archived product stays so until a row publishes it", async () => {
  await addProduct(store, "Miel", { sku: "M", isPublished: false, archivedAt: new Date() });
  await importLines(store, ["sku,price,published", "M,3,0"]);
  expect(await store.db.select().from(products)).toMatchObject([
    { price: 300, archivedAt: expect.any(Date) },
  ]);
  await importLines(store, ["sku,published", "M,1"]);
  expect(await store.db.select().from(products)).toMatchObject([{ isPublished: true, archivedAt: null }]);
});

describe("what happens in the store during an import", () => {
  const sell = async (): Promise<unknown> =>
    store.db
      .update(products)
      .set({ stock: 7 * ONE })
      .where(eq(products.sku, "P1"));

  test.each([
    ["reading", "sku,price,stock", "P1,3,10"],
    ["saving", "sku,price,stock", "P1,3,10"],
    ["saving", "sku,price", "P1,3"],
  ] as const)("a sale while %s is not undone by %s", async (stage, ...lines) => {
    await importLines(store, PANTRY);
    await during(store, stage, sell, lines);
    expect((await productsOnSale(store))[0]).toMatchObject({ price: 300, stock: 7 });
  });

  test("a new count's movement starts from what is left", async () => {
    await importLines(store, PANTRY);
    await during(store, "saving", sell, ["sku,stock", "P1,50"]);
    const movements = await store.db.select().from(stockMovements).orderBy(stockMovements.id);
    expect(movements.at(-1)).toMatchObject({ change: 43 * ONE, stockAfter: 50 * ONE });
  });

  test("a product added meanwhile is changed, not doubled", async () => {
    const report = await during(store, "saving", () => addProduct(store, "Sal", { slug: "otra" }), [
      "name,price",
      "Sal,7",
    ]);
    expect(report).toMatchObject({ created: 0, changed: 1 });
    expect(await productsOnSale(store)).toMatchObject([{ slug: "otra", price: 700 }]);
  });

  test("a SKU taken meanwhile undoes the whole first attempt", async () => {
    await importLines(store, PANTRY);
    const rename = async (): Promise<unknown> =>
      store.db.update(products).set({ sku: "N2" }).where(eq(products.sku, "P2"));
    const report = await during(store, "saving", rename, [
      "sku,name,price,category",
      "N1,Ajo,1,Viandas",
      "N2,Col,2,Viandas",
    ]);
    expect(report).toMatchObject({ created: 1, changed: 1 });
    expect(await productsOnSale(store)).toMatchObject([{ sku: "P1" }, { name: "Col" }, { name: "Ajo" }]);
  });
});

async function sellUnits(sku: string, quantity: number): Promise<void> {
  const shopper = store.visitor();
  const product = onlyRow(await store.db.select().from(products).where(eq(products.sku, sku)));
  await putInCart(shopper, product, quantity);
  expect((await checkOut(shopper)).status).toBe(200);
}

describe("stock that has sold since the file was made", () => {
  type Cells = Record<string, string>;
  const exported = async (): Promise<Cells> =>
    onlyRow(parse<Cells>(await exportProducts(store), { columns: true }));
  const without = (cells: Cells, ...columns: string[]): Cells =>
    Object.fromEntries(Object.entries(cells).filter(([column]) => !columns.includes(column)));
  const stock = async (): Promise<number | null> =>
    fromThousandths(onlyRow(await store.db.select().from(products)).stock);

  /** Gives the stock that the file leaves. */
  async function bring(cells: Cells): Promise<number | null> {
    const report = await importLines(store, [stringify([cells], { header: true })]);
    expect(report).toMatchObject({ applied: true, warnings: [] });
    return stock();
  }

  describe.each<[string, (cells: Cells) => Cells]>([
    ["whole", (cells) => cells],
    ["with its columns reversed", (cells) => Object.fromEntries(Object.entries(cells).reverse())],
    ["without its stamp", (cells) => without(cells, "stock_stamp")],
    ["with its stamp spoiled", (cells) => ({ ...cells, stock_stamp: "1.5E+10" })],
    ["cut to three columns", ({ sku = "", price = "", stock = "" }) => ({ sku, price, stock })],
  ])("an export %s", (_, shape) => {
    test("puts none back, and a changed cell counts once", async () => {
      await addProduct(store, "Sal", { sku: "S", stock: 10 });
      const file = shape(await exported());
      await sellUnits("S", 10);
      expect(await bring({ ...file, price: "2" })).toBe(0);
      expect(await bring({ ...file, stock: "25" })).toBe(25);
      await sellUnits("S", 5);
      expect(await bring({ ...file, stock: "25", price: "3" })).toBe(20);
      expect(await productsOnSale(store)).toMatchObject([{ price: 300 }]);
    });
  });

  test("each of several exports is judged by its own cell", async () => {
    await addProduct(store, "Sal", { sku: "S", stock: 10 });
    const first = { ...(await exported()), stock: "25" };
    await bring(first);
    await sellUnits("S", 15);
    const second = await exported();
    expect(await bring({ ...second, stock: "25" })).toBe(25);
    expect(await bring({ ...second, stock: "30" })).toBe(30);
    await sellUnits("S", 2);
    expect([await bring(first), await bring(second)]).toEqual([28, 28]);
    expect(await bring({ ...(await exported()), stock: "10" })).toBe(10);
  });

  test("a workbook puts none back, and the report says how to count to that number", async () => {
    await addProduct(store, "Sal", { sku: "S", stock: 10 });
    const file = await exportWorkbook(store, { language: "es" });
    await sellUnits("S", 4);
    for (const text of [
      describePreview(await previewImport(store, file), "en", false),
      describeReport(await importProducts(store, file), "en"),
    ])
      expect(text).toMatch(
        /left as it is: 1\n.*"Sal": The file says 10, and the store has 6.*\n.*only stock and sku or name/,
      );
    expect(await stock()).toBe(6);
  });

  test("an export does not stop the counting that began after it", async () => {
    const product = await addProduct(store, "Sal", { sku: "S" });
    const file = await exported();
    await changeProduct(store, product, { stock: 4 });
    expect([await bring(file), await bring(without(file, "stock_stamp"))]).toEqual([4, 4]);
  });

  test("an export from before stamps is known by the stock's history", async () => {
    await addProduct(store, "Sal", { sku: "S", stock: 10 });
    await sellUnits("S", 3);
    await sellUnits("S", 3);
    const old = (stock: string): Cells => ({ sku: "S", name: "Sal", price: "2", stock, slug: "sal" });
    await exported();
    expect([await bring(old("10")), await bring(old("7")), await bring(old("0"))]).toEqual([4, 4, 0]);
  });

  test("an export brings its stock to another store, once", async () => {
    await addProduct(store, "Sal", { sku: "S", stock: 10 });
    const file = await exported();
    await emptyCatalog(store);
    await addProduct(store, "Sal", { sku: "S", stock: 10 });
    await sellUnits("S", 7);
    expect(await bring(file)).toBe(10);
    await sellUnits("S", 1);
    expect(await bring(file)).toBe(9);
  });

  test.each<[string, (stock: string) => Cells]>([
    ["list", (cantidad) => ({ código: "S", nombre: "Sal", precio: "1", cantidad })],
    ["WooCommerce file", (Stock) => ({ Type: "simple", SKU: "S", Name: "Sal", "Regular price": "1", Stock })],
    [
      "Shopify file",
      (stock) => ({ Handle: "sal", Title: "Sal", SKU: "S", Price: "1", "Inventory quantity": stock }),
    ],
  ])("a %s counts only the cells that changed since it was last imported", async (_, file) => {
    await bring(file("10"));
    await sellUnits("S", 3);
    await sellUnits("S", 3);
    expect(await bring(file("10"))).toBe(4);
    expect(await bring({ sku: "S", stock: "50" })).toBe(50);
    expect([await bring(file("10")), await bring(file("7")), await bring(file("10"))]).toEqual([50, 7, 10]);
  });

  test("a list's cell that agreed with the store is remembered too", async () => {
    await addProduct(store, "Sal", { sku: "S", price: 100, stock: 10 });
    const file = { sku: "S", price: "1", stock: "10" };
    await bring(file);
    await sellUnits("S", 3);
    expect(await bring(file)).toBe(7);
  });

  test("a file with only identifiers and stock always counts", async () => {
    await addProduct(store, "Sal", { sku: "S", stock: 10 });
    await exported();
    for (const file of [{ sku: "S" }, { sku: "S" }, { slug: "sal", name: "Sal" }] as Cells[]) {
      await sellUnits("S", 3);
      expect(await bring({ ...file, stock: "10" })).toBe(10);
    }
  });

  test("what sells while a count is being saved is taken off it", async () => {
    await addProduct(store, "Sal", { sku: "S", stock: 10 });
    await during(store, "saving", () => sellUnits("S", 3), ["sku,stock", "S,2"]);
    expect(await stock()).toBe(0);
  });
});

describe("a price of zero", () => {
  const shelf = async (): Promise<number[]> =>
    (await productsOnSale(store)).map((product) => product.computed_price);

  test.each([
    ["Nombre,Precio de venta,Precio rebajado", "Lámpara,0,", "Foco,5,0"],
    ["Type,Name,Regular price,Sale price,Published", "simple,Lámpara,0,,1", "simple,Foco,5,0,1"],
    ["Handle,Title,Price,Compare-at price,Status", "a,Lámpara,0.00,,active", "b,Foco,0.00,5,active"],
  ])("under %s sells nothing for nothing, and stops no file", async (...file) => {
    const warnings = [
      { row: 2, value: "Lámpara" },
      { row: 3, value: "Foco" },
    ];
    expect(await importLines(store, file)).toMatchObject({ created: 2, warnings });
    expect(await importLines(store, file)).toMatchObject({ unchanged: 2 });
    expect(await shelf()).toEqual([500]);
  });

  test("takes no price away, and is not published by a later file", async () => {
    await importLines(store, ["sku,name,price", "A,Ajo,2", "B,Sal,0"]);
    expect((await importLines(store, ["sku,price", "A,0"])).warnings).toHaveLength(1);
    expect((await importLines(store, ["sku,published", "B,1"])).warnings).toHaveLength(1);
    expect(await shelf()).toEqual([200]);
  });

  test("sells a product that its row calls free, until it has a price", async () => {
    await importLines(store, ["sku,name,price,sale_price,gratis", "A,Jaba,0,,sí", "B,Sal,2,0,1"]);
    expect(await importLines(store, ["sku,price", "A,0", "B,0"])).toMatchObject({ unchanged: 2 });
    expect(await shelf()).toEqual([0, 0]);
    await importLines(store, ["sku,price,sale_price", "A,1,", "B,2,1"]);
    await importLines(store, ["sku,price,sale_price", "A,0,", "B,2,0"]);
    expect(await shelf()).toEqual([100, 200]);
  });

  test("typed while an import publishes the product is not published", async () => {
    const product = await addProduct(store, "Sal", { sku: "S", isPublished: false });
    await during(store, "saving", () => changeProduct(store, product, { price: 0 }), [
      "sku,published",
      "S,1",
    ]);
    expect(await shelf()).toEqual([]);
  });
});

describe("a Shopify export", () => {
  const ROWS = [
    'cafe,Café,"<p>Fuerte</p>\n<script>x()</script>",Bebidas,Food > Coffee,TRUE,active,250 g,,\'007,shopify,5,3.50,4.00,https://a.example/2.png,2,,false',
    "cafe,,,,,,,1 kg,Molido,,,0,12.00,12.00,https://a.example/1.png,1,https://a.example/kilo.png,",
    "sal,Sal,,,Food > Salt,true,Active,Default Title,,,shopify,-2,1,,,,,",
    "cafe,,,,,,,,,,,,,,https://a.example/3.png,3,,",
    "miel,Miel,,,,true,draft,Default Title,,,,,2,,,,,",
    "ron,Ron,,,,false,active,Default Title,,,,,2,,,,,",
    "vale,Vale,,,,true,active,10,,,,,10,,,,,true",
  ];

  test.each([
    "Handle,Title,Body (HTML),Type,Product Category,Published,Status,Option1 Value,Option2 Value,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Variant Compare At Price,Image Src,Image Position,Variant Image,Gift Card",
    "URL handle,Title,Description,Type,Product category,Published on online store,Status,Option1 value,Option2 value,SKU,Inventory tracker,Inventory quantity,Price,Compare-at price,Product image URL,Image position,Variant image URL,Gift card",
  ])("gives a product for each variant (%#)", async (header) => {
    expect(await importLines(store, [header, ...ROWS])).toMatchObject({
      created: 5,
      skipped: [{ value: "Vale" }],
    });
    const inherited = { full_description: "Fuerte", category: { name: "Bebidas" } };
    expect(await productsOnSale(store)).toMatchObject([
      { ...inherited, name: "Café - 250 g", sku: "007", price: 400, computed_price: 350, stock: 5 },
      { ...inherited, name: "Café - 1 kg, Molido", price: 1200, computed_price: 1200, stock: null },
      { name: "Sal", stock: 0, category: { name: "Salt" } },
    ]);
    expect(await exportProducts(store)).toMatch(/kilo.png, \S+1.png, \S+2.png, \S+3.png/);
    expect(await importLines(store, [header, ...ROWS])).toMatchObject({ unchanged: 5 });
    const renamed = ROWS.map((row) => row.replace("Sal,", "Sal fina,"));
    expect(await importLines(store, [header, ...renamed])).toMatchObject({ created: 0, changed: 1 });
  });
});

describe("bad rows", () => {
  const file = [
    "SKU,Nombre,Categoría,Precio,Color",
    "A,Ajo,Viandas,1",
    "B,Sal,,-2",
    "A,Col,,3",
    "C,Té\x1b[2J,,4",
    "D,Ñame,,",
  ];

  test("leave the store as it was, and are each named", async () => {
    const report = await importLines(store, file);
    expect(await productsOnSale(store)).toEqual([]);
    expect(describeReport(report, "es").split("\n")).toEqual([
      "No se importó nada: la tienda sigue igual.",
      "Errores: 4",
      "  Fila 3, columna «Precio», «-2»: No puede ser negativo.",
      "  Fila 4, columna «SKU», «A»: Este producto ya está en la fila 2.",
      "  Fila 5, columna «Nombre», «Té\ufffd[2J»: Tiene caracteres de control, como NUL. Escríbelo de nuevo.",
      "  Fila 6, columna «Precio», «D»: No es un producto de la tienda, y para crearlo falta el precio.",
      "Avisos: 1",
      "  Columna «Color»: No se conoce esta columna, y no se leyó.",
      "Corrige el archivo, o importa solo las filas buenas con --skip-bad-rows.",
    ]);
  });

  test("can be skipped", async () => {
    const report = await importLines(store, file, { skipBadRows: true });
    expect(await productsOnSale(store)).toMatchObject([{ name: "Ajo" }]);
    expect(describeReport(report, "en")).toMatch(/created: 1\n.*read in USD.*not imported: 4/s);
  });

  test("an unreadable file is a report, even when skipping", async () => {
    const report = await importLines(store, ["name,price", "Sal,1", '"Ajo,2'], { skipBadRows: true });
    expect(report).toMatchObject({ applied: false, refusals: [{ row: 3 }] });
  });
});

describe("other people's lists", () => {
  test("two numbered lists do not pair their rows", async () => {
    await importLines(store, ["id,Producto,Precio", "1,Sal,1", "2,Ajo,2"]);
    expect(await importLines(store, ["id,Producto,Precio", "1,Ron,5"])).toMatchObject({
      created: 1,
      changed: 0,
    });
  });

  test("one that was imported without its sizes and codes gains them, and then changes nothing", async () => {
    await importLines(store, ["name,price", "Aceite,2", "Aceite,9"]);
    const file = ["Ref.,Producto,Tamaño,Precio", "A5,Aceite,5 L,9", "A1,Aceite,1 L,2"];
    expect(await importLines(store, file)).toMatchObject({ created: 0, changed: 2 });
    expect(await importLines(store, file)).toMatchObject({ applied: true, unchanged: 2 });
    expect(await productsOnSale(store)).toMatchObject([{ sku: "A1", name: "Aceite 1 L" }, { sku: "A5" }]);
  });

  test("a barcode is a new product's SKU, and does not replace the store's own", async () => {
    await addProduct(store, "Sal", { sku: "S" });
    const file = ["Nombre,Precio,Código de barras", "Sal,4,8500000000017", "Ajo,2,8500000000024"];
    await importLines(store, file);
    expect(await importLines(store, file)).toMatchObject({ unchanged: 2 });
    expect(await productsOnSale(store)).toMatchObject([{ sku: "S", price: 400 }, { sku: "8500000000024" }]);
  });

  test("a description names new products, and does not rename those that it describes", async () => {
    const file = ["Código,Descripción,Precio", "S,Sal,1"];
    await importLines(store, file);
    expect(await importLines(store, file)).toMatchObject({ unchanged: 1 });
    await importLines(store, ["Código,Descripción,Precio", "S,Fina y yodada,1"]);
    expect(await productsOnSale(store)).toMatchObject([{ name: "Sal", full_description: "Fina y yodada" }]);
  });

  test.each([
    ["name", { name: "Sal fina" }],
    ["full_description", { name: "Sal", full_description: "Sal fina" }],
  ] as const)(
    "a description that has only some of the names asks, and can be the %s",
    async (column, salt) => {
      await store.db.delete(columnChoices);
      await importLines(store, ["Código,Descripción,Precio", "S,Sal,1", "A,Ajo,2"]);
      const file = ["Código,Descripción,Precio", "S,Sal fina,1", "A,Ajo,2"];
      expect(await importLines(store, file)).toMatchObject({
        applied: false,
        needsColumns: true,
        refusals: [{ column: "Descripción" }],
        layout: { columns: [{}, { takenFor: "ignore" }, {}] },
      });
      await importLines(store, file, { map: [{ heading: "Descripción", column }] });
      expect(await productsOnSale(store)).toMatchObject([salt, { name: "Ajo" }]);
    },
  );

  test.each([
    [/in CUP/, "Precios en CUP\nNombre,Precio", "Ajo,700"],
    [/No column was recognised as the price/, "Código,Nombre,Vale", "S,Sal,7"],
    [/No column was taken as the price/, "Nombre,Cantidad,Vale", "Ajo,3,7"],
    [/in CUP/, "Código,Nombre,Precio CUP", "S,Sal,700"],
    [/Every row was skipped/, "Type,Name,Regular price", "simple,Ajo,"],
  ])("one that gives nothing fails with %s", async (cause, ...file) => {
    await addProduct(store, "Sal", { sku: "S" });
    const report = await importLines(store, file, { skipBadRows: true });
    expect(report).toMatchObject({
      applied: false,
      refusals: [{ cause: { en: expect.stringMatching(cause) } }],
    });
  });

  test("the report says what was taken for what, and only an import remembers a choice", async () => {
    const file = Buffer.from("Género,Cuánto\nSal,7");
    const map = [{ heading: "cuanto", column: "price" } as const];
    expect(describePreview(await previewImport(store, file, { map }), "es", false)).toContain(
      "«Cuánto» → precio: «7»",
    );
    expect(describeReport(await importProducts(store, file), "en")).toMatch(
      /"Cuánto" → not read: "7"\n.*--map/,
    );
    await importProducts(store, file, { map });
    expect(describeReport(await importProducts(store, file), "en")).toMatch(
      /Unchanged: 1.*"Cuánto" → price \(remembered\)/s,
    );
  });
});

describe("advice works when followed", () => {
  test("skipping is not advised when no row is good", async () => {
    expect(describeReport(await importLines(store, ["name,price", "Sal,caro"]), "en")).not.toContain(
      "--skip",
    );
  });

  test.each([
    ["Name,Price", "Jaba,0"],
    ["Type,Name,Regular price", "simple,Jaba,0"],
    ["Handle,Title,Variant Price", "jaba,Jaba,0"],
  ])("a product under %s is given away as its warning says", async (header, row) => {
    const { warnings } = await importLines(store, [header, row]);
    expect(warnings[0]?.cause.en).toContain('put "yes" in "published" and in a column "free"');
    await importLines(store, [`${header},published,free`, `${row},yes,yes`]);
    expect(await productsOnSale(store)).toMatchObject([{ name: "Jaba", price: 0 }]);
  });
});

describe("the export", () => {
  /** A stamp names a product of one store. */
  const withoutStamps = (file: string): string[][] => parse(file).map((row) => row.slice(0, -1));

  async function fillStore(): Promise<void> {
    const id = await store.media.save(await plainPicture("red"));
    await addProduct(store, "Café", {
      sku: "007",
      slug: "el-cafe",
      name: { es: "Café", en: "Coffee" },
      categoryId: (await addCategory(store, "Bebidas, frías", "Drinks")).id,
      shortDescription: { es: "- fuerte;=1+1", en: '"Strong"' },
      fullDescription: { es: "Uno\n\nDos \\n &amp;\n- tres, +4\t=5\n'=6", en: null },
      salePrice: 750,
      saleStartsAt: new Date("2020-03-08T05:00:00Z"),
      saleEndsAt: new Date("2090-01-01T05:00:00Z"),
      stock: 1250,
      pictures: [
        { id, source: "https://example.com/a.png" },
        { source: "https://example.com/w_1,h_2/b.png" },
      ],
    });
    await addProduct(store, "=SUM(A1)", {
      price: 0,
      isFree: true,
      stock: 0,
      saleEndsAt: new Date("2026-05-01T15:30:00.250Z"),
    });
    await addProduct(store, "'@casa", { isPublished: false });
    await addProduct(store, "'@casa");
  }

  test("imported again changes nothing", async () => {
    await fillStore();
    await addProduct(store, " Con  espacios ", { fullDescription: { es: "Uno\r\nDos\n" } });
    const report = await importLines(store, [await exportProducts(store)]);
    expect(report).toMatchObject({ created: 0, changed: 0, unchanged: 5, warnings: [] });
  });

  test.each([
    ["Spanish CSV", async () => Buffer.from(await exportProducts(store, { language: "es" }))],
    ["XLSX", () => exportWorkbook(store)],
    ["Spanish XLSX", () => exportWorkbook(store, { language: "es" })],
  ])("as %s changes nothing, and fills an empty store alike", async (_, write) => {
    await fillStore();
    await addProduct(store, "Viejo _x000D_ <&>", { isPublished: false, archivedAt: new Date() });
    const [file, before] = [await write(), await exportProducts(store)];
    expect(await importProducts(store, file)).toMatchObject({ unchanged: 5, changed: 0, warnings: [] });
    await emptyCatalog(store);
    await importProducts(store, file);
    expect(withoutStamps(await exportProducts(store))).toEqual(withoutStamps(before));
  });

  test("recreates the catalogue in an empty store", async () => {
    const shelves = async (): Promise<unknown[]> =>
      [...(await productsOnSale(store)), ...(await productsOnSale(store, "en"))].map((product) => ({
        ...product,
        id: 0,
        category: product.category?.name,
      }));
    await fillStore();
    const [file, before] = [await exportProducts(store), await shelves()];
    await emptyCatalog(store);
    expect(await importLines(store, [file])).toMatchObject({ created: 4 });
    expect(await shelves()).toEqual(before);
    expect(withoutStamps(await exportProducts(store))).toEqual(withoutStamps(file));
  });

  test("has no cell that runs as a formula, and names a sale's last day", async () => {
    await fillStore();
    const file = await exportProducts(store);
    expect(file).toMatch(/^sku,name,category,price,stock,short_description,full_description,images,/);
    expect(file).toContain(",7.50,2020-03-08,2089-12-31,");
    expect(
      parse(file)
        .flat()
        .filter((cell) => /(^|;)[=+\-@]/.test(cell)),
    ).toEqual([]);
  });
});

describe("a WooCommerce export", () => {
  const SHOP = [
    "ID,Type,SKU,Name,Published,Visibility in catalog,Short description,Description,Date sale price starts,Date sale price ends,In stock?,Stock,Sale price,Regular price,Categories,Parent,Attribute 2 value(s),Attribute 1 value(s),Meta: x",
    "11,variation,,Refresco,1,visible,,Sin azúcar,,,1,parent,,1.5,,id:10,Lata,Cola",
    '10,variable,,Refresco,1,visible,Frío,<p>Con gas</p>,,,1,7,,,"Ofertas, Bebidas > Gaseosas\\, maltas",,Lata,"Cola, Limón"',
    "12,variation,,Refresco,1,visible,,,,,1,parent,1,2,,id:10,,Limón",
    '13,"simple, virtual",M1,Arroz &amp; frijol,1,visible,,Lleva:\\n<ul><li>sal</li></ul>,2020-01-01 0:00:00,2020-01-31 23:59:59,0,,"2,50","3,50",Uncategorized',
    "14,simple,,Borrador,'-1,visible,,,,,1,,,1",
    "15,simple,,Oculto,1,hidden,,,,,1,,,1",
    "16,simple,,Encargo,1,visible,,,,,backorder,'-3,,1",
    "17,grouped,,Combo,1,visible",
    "18,external,,Recarga,1,visible,,,,,1,,,5",
    "19,simple,,Sin precio,1,visible",
    "20,variable,Y,Yogur,-1,visible",
    "21,variation,,Yogur,1,visible,,,,,1,,,1,,Y,,Fresa",
  ];

  test("gives a product for each simple row and variation", async () => {
    const report = await importLines(store, SHOP);
    expect(report).toMatchObject({
      created: 7,
      skipped: [{ value: "Combo" }, { value: "Recarga" }, { value: "Sin precio" }],
      warnings: [{ row: 3, column: "Stock", value: "7" }],
    });
    const inherited = { short_description: "Frío", category: { name: "Gaseosas, maltas" } };
    expect(await productsOnSale(store)).toMatchObject([
      { ...inherited, name: "Refresco - Cola, Lata", full_description: "Con gas\n\nSin azúcar", stock: 4 },
      { ...inherited, name: "Refresco - Limón", price: 200, computed_price: 100, stock: 3 },
      {
        name: "Arroz & frijol",
        full_description: "Lleva:\n\n• sal",
        computed_price: 350,
        in_stock: false,
        category: null,
      },
      { name: "Encargo", stock: 0 },
    ]);
    expect(await exportProducts(store)).toContain(",2.50,2020-01-01,2020-01-31,");
    expect(await importLines(store, SHOP)).toMatchObject({ created: 0, changed: 0, unchanged: 7 });
  });

  test("is found again by id, but another shop's ids do not overwrite it", async () => {
    const header = "ID,Tipo,SKU,Nombre,¿Existencias?,Inventario,Precio normal,Categorías,Imágenes";
    const row = (name: string, shop: string): string =>
      `5,simple,,${name},1,9,2,Sin categoría,https://${shop}.example/5.png`;
    await importLines(store, [header, row("Miel", "uno")]);
    expect(await importLines(store, [header, row("Jabón", "dos")])).toMatchObject({ created: 1 });
    expect(await importLines(store, [header, row("Miel pura", "uno")])).toMatchObject({ changed: 1 });
    expect(await productsOnSale(store)).toMatchObject([
      { name: "Miel pura", slug: "miel", stock: 9, category: null },
      { name: "Jabón" },
    ]);
  });
});
