import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, test } from "vitest";
import { ONE } from "#domain/catalog/quantity.ts";
import { loadProducts } from "#server/catalog/products/load-products.ts";
import { categories } from "#server/catalog/products/tables.ts";
import { discounts } from "#server/terms/discounts/tables.ts";
import { addCategory, addDiscount, addProduct } from "#server/testing/fixtures.ts";
import {
  during,
  emptyCatalog,
  exportedCells,
  importLines,
  productsOnSale,
} from "#server/testing/importing.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { exportProducts } from "./exporting/export-products.ts";
import { loadCategories } from "./planning/stored-catalog.ts";
import { describeReport } from "./preview/report-text.ts";

const store = await startTestStore();
beforeEach(() => emptyCatalog(store));

const shelf = async (): Promise<string[]> =>
  (await productsOnSale(store)).map(({ name, price, category }) =>
    [name, price, ...(category ? [category.name] : [])].join(" "),
  );

describe("a file of descriptions", () => {
  test.each(["sku,description", "Código,Detalle"])(
    "under %s renames nothing for an unknown SKU",
    async (header) => {
      await addProduct(store, "Sal", { sku: "S" });
      const report = await importLines(store, [header, "S,Fina y yodada", "X,Morado"], { skipBadRows: true });
      expect(report.refusals).toMatchObject([{ row: 3 }]);
      expect(await productsOnSale(store)).toMatchObject([{ name: "Sal", full_description: "Fina y yodada" }]);
    },
  );

  test("says how to take them as names", async () => {
    await addProduct(store, "Sal", { sku: "S" });
    const file = ["Código,Descripción,Precio", "S,Sal fina,1", "A,Ajo,2"];
    expect(describeReport(await importLines(store, file), "en")).toMatch(/choose it as the name.*--map/s);
    await importLines(store, file, { map: [{ heading: "Descripción", column: "name" }] });
    expect(await shelf()).toEqual(["Sal fina 100", "Ajo 200"]);
  });
});

describe("prices in another currency", () => {
  test.each([
    ["LISTA DE PRECIOS (CUP)", "Producto,Precio", "Sal,350"],
    ["Listado de productos en CUP", "Producto,Precio", "Sal,350"],
    ["Mayo - moneda nacional", "Producto,Precio", "Sal,350"],
    ["Moneda:,CUP", "Producto,Precio,Cantidad", "Sal,350,2"],
    ["Precios en CUP y USD", "Producto,Precio", "Sal,350"],
    ["Producto,Precio,Tipo de moneda", "Sal,350,CUP"],
    ["Producto,Pago,Cantidad,Precio", "Sal,MN,3,350"],
    ["Producto,Precio,,Cantidad", "Sal,350,CUP,3"],
    ["Producto,Precio", "Sal,350,cup"],
    ["Producto,Precio", ",CUP", "Sal,350"],
    ["Producto,Precio", "PRECIOS EN CUP", "Sal,350"],
    ["Producto,Precio", "Sal,350", "Nota: todos los precios son en pesos"],
    ["Producto,Precio", "Sal,350", "Total en CUP,350"],
  ])("are not read from %s / %s", async (...file) => {
    const report = await importLines(store, file, { skipBadRows: true });
    expect(report.applied).toBe(false);
    expect(report.refusals[0]?.cause.en).toMatch(/in CUP.*in USD/);
  });

  test("end where a line names the store's", async () => {
    const file = ["Producto,Precio", "Ron,9", "ALIÑOS (CUP)", "Sal,350", "Precios en USD", "Ajo,2"];
    const more = ["Producto,Precio CUP", "Col,90"];
    const { refusals } = await importLines(store, [...file, ...more], { skipBadRows: true });
    expect(refusals.map(({ row }) => row)).toEqual([4, 7, 8]);
    expect((await productsOnSale(store)).map(({ name }) => name)).toEqual(["Ron", "Ajo"]);
  });

  test.each([
    ["Euro Market", "Producto,Precio", "Sal,2"],
    ["Tasa de hoy: 1 USD = 400 CUP", "Producto,Precio", "Sal,2", "Domicilio: 300 CUP"],
    ["Precios en USD. Aceptamos CUP y MLC", "Producto,Precio", "Sal,2"],
    ["Precios en CUP", "Producto,Precio USD", "Sal,2"],
    ["Precios en CUP y USD", "Producto,Precio,Moneda", "Sal,2,USD"],
    ["Producto,Costo,,Precio,", "Sal,350,CUP,2,USD"],
    ["Producto,Precio,U/M", "Sal,2,kgs"],
    ["Producto,Precio", "Sal,2", "Total,2", "Total en CUP,800"],
    ["Producto,Precio [Bob]", "Sal,2"],
    ["Producto,Precio [Euro Market]", "Sal,2"],
    ["Producto,PRECIO [MERCADO TOP]", "Sal,2"],
    ["Producto,Precio [Mini Bob]", "Sal,2"],
  ])("are not suspected in %s / %s", async (...file) => {
    await importLines(store, file);
    expect(await shelf()).toEqual(["Sal 200"]);
  });

  test.each([
    ["Cosa,Vale €", "Sal,7"],
    ["Lista en euros", "Cosa,Vale $", "Sal,7"],
  ])("are not read by a choice, remembered or new: %s", async (...file) => {
    const map = [{ heading: "A", column: "name" } as const, { heading: "B", column: "price" } as const];
    await importLines(store, ["Cosa,Vale $", "Sal,2"], { map });
    for (const options of [{}, { map }])
      expect((await importLines(store, file, options)).refusals[0]?.cause.en).toMatch(/in EUR/);
    expect(await shelf()).toEqual(["Sal 200"]);
  });

  test("come with advice that works, and no choice that does not", async () => {
    const report = await importLines(store, ["Lista en CUP", "Producto,Precio", "Sal,700"]);
    expect(report.needsColumns).toBe(false);
    expect(describeReport(report, "en")).toMatch(/write USD in their heading/);
    expect(describeReport(report, "en")).not.toContain("--map");
    expect(await importLines(store, ["Lista en CUP", "Producto,Precio USD", "Sal,2"])).toMatchObject({
      created: 1,
    });
    expect(await importLines(store, ["Producto,Precio CUP,Otro", "Sal,700,2"])).toMatchObject({
      needsColumns: true,
    });
  });
});

describe("a line among the products", () => {
  test.each([
    "NOTA: NO SE FÍA",
    "PRECIOS SUJETOS A CAMBIO",
    "*** Hacemos domicilio ***",
    "¡LLEGÓ HOY!",
    "PEDIDOS AL 5555 1234:",
    "POLLO",
  ])("such as %s is no category", async (line) => {
    await addProduct(store, "POLLO", { price: 900 });
    await importLines(store, ["Producto,Precio", "CÁRNICOS", "Lomo,5", line, "Jamón,7"]);
    expect((await shelf()).slice(1)).toEqual(["Lomo 500 CÁRNICOS", "Jamón 700 CÁRNICOS"]);
  });

  test("is a title though a product of the list has its name", async () => {
    const file = ["Producto,Precio", "ARROZ", "Arroz,2", "ASEO", "Jabón,1"];
    await importLines(store, file);
    expect(await importLines(store, file)).toMatchObject({ applied: true, unchanged: 2 });
  });

  test.each(["AS\0EO", "JAM¢N"])("is refused if it is a damaged title (%#)", async (title) => {
    const file = ["Producto,Precio", "Viandas", "Ajo,1", title, "Sal,2"];
    expect(await importLines(store, file, { skipBadRows: true })).toMatchObject({ refusals: [{ row: 4 }] });
    expect(await shelf()).toEqual(["Ajo 100 Viandas", "Sal 200"]);
  });

  test("that a form leaves unused, or for signing, is no product", async () => {
    const file = ["No.,Producto,Inicio,Final,Precio", "1,Sal,5,4,2", "2,,,0,", "Entrega: ____,,Recibe: ____"];
    expect(await importLines(store, file)).toMatchObject({ created: 1, skipped: [{ row: 3 }, { row: 4 }] });
  });

  test("of totals is no product", async () => {
    const file = [
      "Producto,Precio",
      "ASEO",
      "Total Care,3",
      "Total aseo,3",
      "Total a pagar:,3",
      "Importe total,3",
    ];
    await importLines(store, file);
    expect(await shelf()).toEqual(["Total Care 300 ASEO"]);
  });
});

test.each([
  ["Producto,Precio,Foto 1,Familia,Exist.,Agotado", "Sal,2,,,,"],
  ["Producto,Precio,Foto,Categoría,Existencia,Descripción", "Sal,2,,,,"],
  ["Producto,Precio,Foto 1,Familia,Exist.", "Sal,2,,,", "Ajo,1,https://a.example/2.png,Viandas,4"],
])("the empty cells of %s erase nothing", async (...file) => {
  const kept = {
    categoryId: (await addCategory(store, "Aliños")).id,
    fullDescription: { es: "Fina" },
    stock: 4,
    pictures: [{ source: "https://a.example/1.png" }],
    isPublished: false,
  };
  await addProduct(store, "Sal", kept);
  await importLines(store, file);
  expect((await loadProducts(store.db))[0]).toMatchObject({ ...kept, stock: 4 * ONE, price: 200 });
});

test("a row with a size leaves alone a namesake that has another price, and says so once", async () => {
  await addProduct(store, "Aceite", { price: 200 });
  const file = ["Producto,Tamaño,Precio", "Aceite,5 L,9"];
  expect((await importLines(store, file)).warnings).toMatchObject([
    { row: 2, cause: { en: expect.stringContaining('already has "Aceite"') } },
  ]);
  expect(await shelf()).toEqual(["Aceite 200", "Aceite 5 L 900"]);
  expect((await importLines(store, file)).warnings).toEqual([]);
});

test("brands tell namesakes apart, also when only one is listed later", async () => {
  await importLines(store, ["Producto,Marca,Precio", "Aceite,Sol,2", "Aceite,Luna,3", "Sal,Mar,1"]);
  await importLines(store, ["Producto,Marca,Precio", "Aceite,Luna,4"]);
  expect(await shelf()).toEqual(["Aceite Sol 200", "Aceite Luna 400", "Sal 100"]);
});

describe("a file that changes nothing", () => {
  beforeEach(() => addProduct(store, "Sal", { stock: 4 }));

  test.each(["Precio CUP", "Vale", "Importe", "Precio mayorista"])(
    "fails until %s is read or left out",
    async (heading) => {
      const file = [`Producto,Existencia,${heading}`, "Sal,4,7"];
      expect(await importLines(store, file)).toMatchObject({
        applied: false,
        refusals: [{ column: heading }],
      });
      expect(await importLines(store, file, { map: [{ heading, column: "ignore" }] })).toMatchObject({
        unchanged: 1,
      });
    },
  );

  test("succeeds if its other figures are no price", async () => {
    const file = ["No.,Producto,Inicio,Ventas,Final,Costo,Peso", "7,Sal,9,5,4,1,500"];
    expect(await importLines(store, file)).toMatchObject({ applied: true, unchanged: 1 });
  });
});

test.each([
  ["Product,Cost Price,Sale Price,Quantity", "Sal,1,2,4"],
  ["Item,List Price,Our Price", "Sal,3,2"],
  ["Nombre,Precio (La Oferta),Cantidad", "Sal,2,5"],
  ["Nombre,Precio (Tienda Plaza Mayor),Stock (Tienda Plaza Mayor)", "Sal,2,3"],
  ["Nombre,Precio [The Coffee Cup]", "Sal,2"],
  ["name,price,unit", "Sal,2,cup"],
  ["Precios en USD (o su equivalente en CUP)", "Producto,Precio", "Sal,2"],
  ["Producto,Costo (CUP),Precio", "Sal,40,2"],
  ["Producto,Precio", "Sal,2 c/u"],
  ["Producto,Precio,Estado", "Sal,2,Pocas unidades"],
  ["Producto,Precio,Peso", "Sal,2,#N/A"],
])("a new price is read from %s / %s", async (...file) => {
  await addProduct(store, "Sal", { price: 100 });
  await importLines(store, file);
  expect(await shelf()).toEqual(["Sal 200"]);
});

test.each([
  ["Producto,Peso (g),Precio", "Café,250", "Café,500", "Café 250 g", "Café 500 g"],
  ["Producto,Contenido,Unidad,Precio", "Ron,500,ml", "Ron,700,ml", "Ron 500 ml", "Ron 700 ml"],
  ["Producto,U/M,Precio", "Arroz,lb", "Arroz,saco", "Arroz lb", "Arroz saco"],
  ["Producto,Talla,Color,Precio", "Saya,M,Roja", "Saya,M,Azul", "Saya Roja", "Saya Azul"],
])("namesakes under %s keep apart when their prices cross", async (header, one, other, first, second) => {
  await importLines(store, [header, `${one},3`, `${other},5`]);
  await importLines(store, [header, `${one},5`, `${other},8`]);
  expect(await shelf()).toEqual([`${first} 500`, `${second} 800`]);
  await importLines(store, [header, `${other},9`]);
  expect(await shelf()).toEqual([`${first} 500`, `${second} 900`]);
});

test("a quantity in millilitres is asked about, and can be the size", async () => {
  const file = ["Producto,Cantidad,Unidad,Precio", "Aceite,500,ml,2", "Arroz,1,kg,3"];
  expect(await importLines(store, file)).toMatchObject({ applied: false, needsColumns: true });
  await importLines(store, file, { map: [{ heading: "Cantidad", column: "size" }] });
  expect(await shelf()).toEqual(["Aceite 500 ml 200", "Arroz 1 kg 300"]);
});

test("a category that is written once holds for its group", async () => {
  await importLines(store, [
    "Categoría,Producto,Precio",
    "Granos,Arroz,2",
    ",Frijol,3",
    "Aseo,Jabón,1",
    ",Talco,4",
  ]);
  expect(await shelf()).toEqual([
    "Arroz 200 Granos",
    "Frijol 300 Granos",
    "Jabón 100 Aseo",
    "Talco 400 Aseo",
  ]);
});

test("a line that may be a title or a note ends the section above it", async () => {
  await importLines(store, ["Producto,Precio", "ASEO", "Jabón,1", "PRECIOS ESPECIALES", "Ron,5"]);
  expect(await shelf()).toEqual(["Jabón 100 ASEO", "Ron 500"]);
});

test("words stand for no code, and for stock that is not counted", async () => {
  await importLines(store, ["Código,Producto,Precio,Stock", "S/C,Ajo,1,N/A", "S/C,Col,1,Sí", "-,Sal,1,No"]);
  expect(await loadProducts(store.db)).toMatchObject([null, null, 0].map((stock) => ({ sku: null, stock })));
});

describe("subcategories", () => {
  beforeEach(() => store.db.delete(discounts).execute());

  const places = async (): Promise<string[]> =>
    (await exportedCells(store, "category", "subcategory")).map((cells) => cells.filter(Boolean).join(" | "));
  const discountOn = ({ id }: { id: number }): Promise<unknown> =>
    addDiscount(store, { appliesTo: "category", targetIds: [id] });
  const prices = async (): Promise<number[]> =>
    (await productsOnSale(store)).map(({ computed_price }) => computed_price);
  const WOO = "ID,Type,Name,Regular price,Categories";
  const SHOPIFY = "Handle,Title,Variant Price,Type,Product Category";
  const ODOO = "Name,Internal Reference,Sales Price,Product Category";

  test.each([
    ["Producto,Precio,Categoría,Subcategoría", "Malta,1,Bebidas,Maltas", "Bebidas | Maltas"],
    ["Producto,Precio,Familia,Subfamilia", "Malta,1,Bebidas,Maltas", "Bebidas | Maltas"],
    ["name,price,category,subcategory", "Malta,1,Bebidas,N/A", "Bebidas"],
    ["name,price,category,subcategory", "Malta,1,Bebidas,-", "Bebidas"],
    ["name,price,subcategory", "Malta,1,Maltas", "Maltas"],
    ["name,price,category,subcategory", "Malta,1,,Maltas", "Maltas"],
    ["name,price,category", "Malta,1,Bebidas>Maltas", "Bebidas | Maltas"],
    ["name,price,category", "Malta,1,Bebidas > Frías > Maltas >", "Bebidas | Maltas"],
    ["name,price,category,subcategory", "Malta,1,Bebidas > Frías,Maltas", "Bebidas | Maltas"],
    ["name,price,category", "Pollo,1,Pollos > 2 kg", "Pollos \\> 2 kg"],
    [WOO, '1,simple,Malta,1,"Ofertas, Bebidas > Frías > Maltas, Bebidas"', "Bebidas | Maltas"],
    [SHOPIFY, "malta,Malta,1,,Food > Beverages > Soft > Malt", "Beverages | Malt"],
    [SHOPIFY, "malta,Malta,1,Maltas,Food > Beverages > Soft > Malt", "Maltas"],
    [ODOO, "Malta,M,1,All / Saleable / Bebidas / Maltas", "Bebidas | Maltas"],
    [ODOO, "Malta,M,1,All / Bebidas", "Bebidas"],
    [
      "Handle,SKU,Name,Category,Default price,Track stock",
      "malta,1,Malta,Bebidas > Maltas,1,N",
      "Bebidas | Maltas",
    ],
  ])("under %s, %s is in %s", async (header, row, place) => {
    await importLines(store, [header, row]);
    expect(await places()).toEqual([place]);
    expect(await importLines(store, [header, row])).toMatchObject({ changed: 0, created: 0 });
  });

  test("that are written once hold for their group, as far as the next category", async () => {
    const rows = ["Granos,Arroces,Largo,2", ",,Redondo,2", ",Frijoles,Negro,3", "Aseo,,Jabón,1"];
    await importLines(store, ["Categoría,Subcategoría,Producto,Precio", ...rows]);
    expect(await places()).toEqual(["Granos | Arroces", "Granos | Arroces", "Granos | Frijoles", "Aseo"]);
  });

  test("that are merged hold too when two categories have one of the same name", async () => {
    const rows = [
      "Pollo,Congelado,Muslo,2",
      ",,Ala,2",
      ",Fresco,Entero,3",
      "Cerdo,Congelado,Lomo,1",
      ",,Pierna,1",
    ];
    await importLines(store, ["Categoría,Subcategoría,Producto,Precio", ...rows]);
    const [chicken, pork] = ["Pollo | Congelado", "Cerdo | Congelado"];
    expect(await places()).toEqual([chicken, chicken, "Pollo | Fresco", pork, pork]);
  });

  test("go through an export into an empty store, with namesakes and both languages", async () => {
    const columns = ["category", "subcategory", "category_en", "subcategory_en"];
    const cells = [
      ["Perros", "Comida", "Dogs", "Dog food"],
      ["Gatos", "Comida", "Cats", "Cat food"],
      ["Comida", "", "Food", ""],
      ["Gatos", "", "Cats", ""],
      ["A \\> B", "C > D", "", ""],
    ];
    await importLines(store, [`name,price,${columns}`, ...cells.map((row, place) => `P${place},1,${row}`)]);
    const file = await exportProducts(store, { language: "es" });
    expect(await importLines(store, [file])).toMatchObject({ unchanged: 5 });
    await emptyCatalog(store);
    await importLines(store, [file]);
    expect(await exportedCells(store, ...columns)).toEqual(cells);
    expect(await loadCategories(store.db)).toHaveLength(7);
  });

  test.each([
    ["Maltas", `${WOO},SKU`, "1,simple,Malta,1,Bebidas > Frías > Maltas,M"],
    ["Maltas", ODOO, "Malta,M,1,All / Bebidas / Maltas"],
    ["Bebidas > Maltas", "name,price,category", "Malta,1,Bebidas > Maltas"],
  ])("take over the flat category %s, with its id and its discount", async (name, header, row) => {
    const flat = await addCategory(store, name);
    await addProduct(store, "Malta", { categoryId: flat.id, price: 100, sku: "M" });
    await discountOn(flat);
    const report = await importLines(store, [header, row]);
    expect(report).toMatchObject({ changed: 1, created: 0 });
    expect(describeReport(report, "en")).toContain("goes under “Bebidas”");
    expect(await loadCategories(store.db)).toMatchObject([
      { id: flat.id, name: { es: "Maltas" }, parentId: expect.any(Number) },
      { name: { es: "Bebidas" }, parentId: null },
    ]);
    expect(await prices()).toEqual([90]);
  });

  test("share out a flat category that two paths end in, unless it has a discount", async () => {
    await importLines(store, ["name,price,category", "Hueso,1,Comida", "Atún,1,Comida"]);
    for (const flat of await loadCategories(store.db)) await discountOn(flat);
    const file = ["name,price,category", "Hueso,1,Perros > Comida", "Atún,1,Gatos > Comida"];
    expect(describeReport(await importLines(store, file), "en")).toContain("it has a discount");
    expect(await prices()).toEqual([90, 90]);
    expect(await loadCategories(store.db)).toHaveLength(1);

    await store.db.delete(discounts);
    await importLines(store, file);
    expect(await places()).toEqual(["Perros | Comida", "Gatos | Comida"]);
    expect(await loadCategories(store.db)).toHaveLength(4);
  });

  test("outlast a file that has no levels, and an empty cell of their own column undoes one", async () => {
    await importLines(store, ["name,price,category", "Malta,1,Bebidas > Maltas", "Ron,1,Bebidas > Rones"]);
    await importLines(store, ["name,price,category", "Malta,2,Maltas", "Ron,2,Bebidas", "Añejo,3,Rones"]);
    expect(await places()).toEqual(["Bebidas | Maltas", "Bebidas | Rones", "Bebidas | Rones"]);
    await importLines(store, ["name,category,subcategory", "Ron,Bebidas,"]);
    expect(await places()).toEqual(["Bebidas | Maltas", "Bebidas", "Bebidas | Rones"]);
    expect(await loadCategories(store.db)).toHaveLength(3);
  });

  test("stay one level deep when the parent is put under another during the import", async () => {
    const [drinks, pantry] = [await addCategory(store, "Bebidas"), await addCategory(store, "Despensa")];
    const nest = (): Promise<unknown> =>
      store.db.update(categories).set({ parentId: pantry.id }).where(eq(categories.id, drinks.id)).execute();
    await during(store, "saving", nest, ["name,price,category", "Malta,1,Bebidas > Maltas"]);
    const rows = await loadCategories(store.db);
    const parent = rows.find(({ id }) => id === rows.at(-1)?.parentId);
    expect(parent).toMatchObject({ name: { es: "Bebidas" }, parentId: null });
  });
});
