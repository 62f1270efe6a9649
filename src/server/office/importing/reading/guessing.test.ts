import { describe, expect, test } from "vitest";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import { choiceNamed, type HeadingChoice } from "../columns/choices.ts";
import type { Reading } from "../common/draft.ts";
import { readProducts } from "./read-products.ts";

function read(lines: string[], map?: HeadingChoice[]): Promise<Reading> {
  return readProducts(Buffer.from(lines.join("\n")), { currency: { code: "CUP", symbol: "$" } }, { map });
}

/** Name, category, price and stock. */
function shelf({ drafts }: Reading): unknown[][] {
  return drafts.map(({ name, category, price, stock }) => [
    name.es,
    category.es,
    price,
    stock && fromThousandths(stock),
  ]);
}

test.each([
  [
    "Artículos;Precios;Existencias (Almacén);Descripciones",
    "Sal;5;4;Fina",
    "name price stock full_description",
  ],
  ["No.;DESCRIPCIÓN;U/M;PRECIO USD;PRECIO CUP", "1;Sal;lb;1;350", "- name auto - price"],
  [
    "Cód.;Mercancía;Fam.;P. Costo;P. Venta;Exist.;Activo",
    "A1;Sal;Aliños;2;3;4;SI",
    "sku name category cost price stock published",
  ],
  [
    "Producto;Inicio;Entrada;A la venta;Venta;Final;Precio;Importe",
    "Sal;5;5;10;7;3;2;14",
    "name - - - - stock price -",
  ],
  ["Producto;Compra;Venta", "Sal;2;3", "name - price"],
  [
    "Producto;Formato;Precio mayorista;Precio minorista;Disponibilidad",
    "Sal;1 kg;2;3;Agotado",
    "name size - price published",
  ],
  ["Producto;Presentación;MN;USD;Disponible", "Sal;lb;350;1;14", "name auto price - stock"],
  ["Producto;Cantidad;Costo unitario;Importe", "Sal;5;2;10", "name stock - -"],
  ["Producto;Precio (costo);Precio [Mi Tienda];Stock (mínimo)", "Sal;2;3;1", "name cost price -"],
  ["Producto;Precio (MXN);Precio €;Precio US$;Cant.", "Sal;2;3;4;5", "name - - - stock"],
  ["Producto;Precio;CUP", "Sal;1;350", "name - price"],
  ["Producto;Precio CUP;Precio USD;Oferta", "Ron;3500;9;8", "name price - -"],
  [
    "Producto;PVP IVA;Existencia física;¿Está a la venta?;Categoría principal",
    "Sal;1;3;no;Aliños",
    "name price stock published category",
  ],
  ["Product;Price;Sale", "Salt;1;no", "name price -"],
  ["#;Producto;Precio Unit.;Estado", "1;Olla;9;Usado", "- name price -"],
  ["Cod;Producto;Precio;ID", "1;Olla;9;4021", "- name price -"],
  ["ID;Tipo;Nombre;Precio venta;En stock", "1;Aseo;Jabón;9;12", "- category name price stock"],
  ["Item;Description;Qty;Unit Price;Status", "AR-1;Rice;10;4;Active", "sku name stock price published"],
  [
    "productName;price;discount_price;imageUrl;Foto 2;Image alt",
    "Sal;3;2;https://a.example/1;;Sal",
    "name price sale_price images images -",
  ],
  ["Nombre;Precio normal;Precio oferta;Cantidad;Código", "Sal;5;4;3;S1", "name price sale_price stock sku"],
  ["Producto;Inicio;Entrada;Venta;Final;Precio;Importe", "Sal;5;0;1;4;2;2", "name - - - stock price -"],
  ["Producto;Inicio;A la venta;Ventas;Final;Precio", "Sal;1;1;;1;2", "name - - - stock price"],
  ["Producto;Existencia;Vendido;Final;Precio", "Sal;9;5;4;2", "name - - stock price"],
  ["Producto;Cantidad;Existencia final;Precio", "Sal;9;4;2", "name - stock price"],
  ["Producto;Cantidad;Existencia en almacén;Precio", "Sal;9;4;2", "name - stock price"],
  ["Producto;Precio;Unid. disponibles", "Sal;2;1", "name price stock"],
  ["Product;Price;Qty in Stock", "Salt;2;0", "name price stock"],
  ["Producto;Precio;Existencias (Cerro)", "Sal;2;1", "name price stock"],
  ["Producto;Precio;Stock;Disponible", "Sal;2;7;1", "name price stock published"],
  ["Name *;Price tax excluded;Wholesale price;Unit price", "Sal;3;2;6", "name price - -"],
  ["Name;Price tax excluded;Price tax included;Unit price", "Sal;3;4;6", "name - price -"],
  ["Nombre;Precio (imp. excl.);Precio (imp. incl.)", "Sal;3;4", "name - price"],
  ["Producto;Precio (entrada);Venta", "Sal;2;3", "name - price"],
  ["Producto;Disponible;Valor", "Sal;5;10", "name stock -"],
  ["No.;Producto;Valor", "7;Sal;10", "- name price"],
  ["Producto;Precio unitario;Precio de venta", "Sal;2;3", "name - price"],
  ["Producto;Precio;Precio por kg;Precio anterior", "Sal;2;4;3", "name price - -"],
  ["Producto;Precio;Precio final", "Sal;2;2", "name price -"],
  ["Producto;Precio;;Existencia;", ";Compra;Venta;Inicial;Final\nSal;2;3;9;4", "name cost price - stock"],
  ["Producto;Costo;;Venta;", ";USD;CUP;USD;CUP\nSal;1;350;2;700", "name - cost - price"],
  [";Compra;;Venta;", "Producto;Precio;Importe;Precio;Importe\nSal;2;20;3;30", "name - - price -"],
  ["Producto;Costo USD;Costo CUP;Venta", "Leche;5.2;2288;2750", "name - cost price"],
  ["Combo;Contenido;Precio", "Familiar;10 lb pollo, 1 L aceite;9", "name full_description price"],
  ["Cod;Producto;Precio", "001;Olla;9", "sku name price"],
  ["Producto;Descripción;Precio", "10432;Olla;9", "sku name price"],
  [
    "Token;Item Name;Variation Name;Price;Current Quantity La Esquina;New Quantity La Esquina",
    "AB12;Café;Large;3;1;",
    "- name size price stock -",
  ],
])("%s", async (header, row, expected) => {
  const { layout, refusals } = await read([header, row]);
  expect(refusals).toEqual([]);
  expect(layout?.columns.map(({ takenFor }) => takenFor).join(" ")).toBe(expected.replaceAll("-", "ignore"));
});

test.each([
  [["Cosa;Vale", "Arroz;2,50"], /which column has the products' name/],
  [["Arroz;2,50", "Sal;3,10"], /no header row/],
  [["Productos;Costo;Precio por mayor", "Sal;2;3"], /No column was recognised as the price/],
  [["Producto;Precio (USD)", "Ron;5"], /in USD.*needs a column with them in CUP/],
  [["Precios en USD", "Producto;Precio", "Ron;5"], /in USD/],
  [["Producto;Precio;Precio venta", "Ron;5;8"], /same as the column "Precio"/],
  [["Producto;Precio 1;Precio 2", "Ron;5;8"], /same as the column "Precio 1"/],
  [["Producto;Precio;Venta;Ganancia", "Ron;5;8;3"], /same as the column "Precio"/],
  [["Producto;Precio CUP;Margen;Precio final", "Ron;5;3;8"], /same as the column "Precio CUP"/],
  [["Producto;Compra;CUP;Venta", "Ron;5;2000;8"], /same as the column/],
  [["Producto;Precio (x 24);Precio (unidad)", "Malta;20;1"], /same as the column/],
  [["Producto;Precio actual;Precio nuevo", "Ron;5;8"], /same as the column "Precio actual"/],
  [["Producto;Precio;Precio con ganancia", "Ron;5;8"], /same as the column "Precio"/],
  [["Producto;Precio;Precio", "Ron;5;8"], /columns B and C/],
  [["Producto;Costo USD;Venta", "Ron;5.2;11"], /may be in that of "Costo USD"/],
  [["Producto;Costo;CUP", "Ron;5;2000"], /No column was recognised as the price/],
  [["Producto;Vendidos;Importe", "Ron;2;16"], /No column was recognised as the price/],
  [["Producto;Precio;Disponible", "Ron;5;1", "Sal;2;0"], /the stock or whether/],
])("%j is asked about", async (lines, cause) => {
  await expect(read(lines)).rejects.toThrow(cause);
});

test("a row in another currency is refused", async () => {
  const { refusals } = await read(["Producto;Precio;Moneda", "Ron;5;USD", "Sal;50;CUP"]);
  expect(refusals).toMatchObject([{ row: 2, value: "USD" }]);
});

test.each([
  ["Estado", ["Activo", "De baja", ""], [true, false, undefined]],
  ["Se vende", ["x", ""], [true, false]],
  ["Agotado", ["X", "no", ""], [false, true, true]],
])("under %s, %j says what is on sale", async (heading, cells, expected) => {
  const { drafts } = await read([`Producto;Precio;${heading}`, ...cells.map((cell) => `Sal;1;${cell}`)]);
  expect(drafts.map(({ isPublished }) => isPublished)).toEqual(expected);
});

test("other people's counts may be fractions or words", async () => {
  const cells = ["40.5", "Agotado", "-", "no hay", "3"];
  for (const heading of ["Existencia", "Disponible"]) {
    const { drafts } = await read([`Producto;Precio;${heading}`, ...cells.map((cell) => `Sal;1;${cell}`)]);
    expect(drafts.map(({ stock }) => stock)).toEqual([40_500, 0, 0, 0, 3000]);
  }
});

test("a variation joins the name, unless it is the only kind", async () => {
  const { drafts } = await read(["Item Name;Variation Name;Price", "Café;Large;3", "Flan;Regular;2"]);
  expect(drafts.map(({ name }) => name.es)).toEqual(["Café - Large", "Flan"]);
});

test("a size joins a name that lacks it, and a discount that saves nothing is none", async () => {
  const { drafts, refusals } = await read([
    "Producto;Contenido (ml);Precio;Precio con descuento",
    "Aceite;900;3.5;3,50 €",
    "Aceite 500ml;500 ml;2;0",
    "Ron;Botella 1 L;9;8",
    "Vino;;4;5",
  ]);
  expect(refusals).toEqual([]);
  expect(drafts.map(({ name, salePrice }) => [name.es, salePrice])).toEqual([
    ["Aceite 900 ml", null],
    ["Aceite 500ml", null],
    ["Ron - Botella 1 L", 800],
    ["Vino", null],
  ]);
});

test("section titles are categories, and a product that lacks its price is not one", async () => {
  const titled = [
    "LA ESQUINA",
    "No.;Producto;Precio",
    ";CÁRNICOS",
    "1;Pollo;9",
    ";Subtotal;9",
    "Aseo",
    "2;Jabón;1",
  ];
  expect(shelf(await read([...titled, ";Champú", "3;Cloro;2"]))).toEqual([
    ["Pollo", "CÁRNICOS", 900, undefined],
    ["Jabón", "Aseo", 100, undefined],
    ["Champú", "Aseo", undefined, undefined],
    ["Cloro", "Aseo", 200, undefined],
  ]);
  const { drafts } = await read(["PRODUCTO;PRECIO", "BEBIDAS", "MALTA;3", "DULCES", "FLAN;2"]);
  expect(drafts.map(({ category }) => category.es)).toEqual(["BEBIDAS", "DULCES"]);
});

describe("a Loyverse export", () => {
  test.each([
    "Handle,SKU,Name,Category,Option 1 value,Default price,Cost,SKU of included item,Track stock,Available for sale [Mayorista Sol],Price [Mayorista Sol],In stock [Mayorista Sol],Low stock [Mayorista Sol]",
    "Handle,REF,Nombre,Categoria,Opción 1 valor,Precio por defecto,Coste,REF del componente,Seguir el Inventario,Disponibles para la venta [Sol],Precio [Sol],En inventario [Sol],Existencias bajas [Sol]",
  ])("gives a product for each variant (%#)", async (header) => {
    const reading = await read([
      header,
      "jugo,101,Jugo,Bebidas,Mango,1,0.5,,Y,Y,1.20,3.000,1",
      "jugo,102,,,Piña,1,0.5,,,N,,-1.000,1",
      "queso,103,Queso,,,,0.5,,Y,Y,9.00,2.750,",
      "propina,104,Propina,,,,0,,N,Y,variable,,",
      "combo,105,Combo,,,,0,101,N,Y,5.00,0,",
      "combo,,,,,,,103,,,,,",
    ]);
    expect(shelf(reading)).toEqual([
      ["Jugo - Mango", "Bebidas", 120, 3],
      ["Jugo - Piña", "Bebidas", 100, 0],
      ["Queso", "", 900, 2.75],
      ["Combo", "", 500, null],
    ]);
    expect(reading.drafts[1]).toMatchObject({ sku: "102", isPublished: false });
    expect(reading).toMatchObject({
      refusals: [],
      skipped: [{ value: "Propina" }],
      warnings: [{ row: 3 }],
    });
  });

  test("of several shops asks for one, and its stock follows its price", async () => {
    const lines = [
      "Handle,Nombre,Precio [Vedado],En inventario [Vedado],Precio [Cerro],En inventario [Cerro]",
      "pan,Pan,5,3,6,4",
    ];
    await expect(read(lines)).rejects.toThrow(/Choose which/);
    expect(shelf(await read(lines, [{ heading: "Precio [Cerro]", column: "price" }]))).toEqual([
      ["Pan", undefined, 600, 4],
    ]);
  });
});

test.each([
  "id,name,default_code,list_price,standard_price,qty_available,categ_id,sale_ok,type,product_template_variant_value_ids",
  "ID,Name,Internal Reference,Sales Price,Cost,Quantity On Hand,Product Category,Can be Sold,Product Type,Variant Values",
  "ID,Nombre,Referencia interna,Precio de venta,Costo,Cantidad a la mano,Categoría del producto,Se puede vender,Tipo de producto,Valores de la variante",
])("an Odoo export is read (%#)", async (header) => {
  const reading = await read([
    header,
    '7,Cubo,C-1,3.5,2.0,4.5,All / Saleable / Hogar,True,product,"Color: Rojo,Litros: 1,5"',
    "8,Entrega,,1.0,0.0,0.0,All,,service,",
  ]);
  expect(shelf(reading)).toEqual([
    ["Cubo - Rojo, 1,5", "Hogar", 350, 4.5],
    ["Entrega", "", 100, null],
  ]);
  expect(reading.drafts).toMatchObject([{ sku: "C-1", isPublished: true }, { isPublished: false }]);
});

describe("a choice", () => {
  const LINES = ["Descripción;Mote;Precio;Precio;Precio USD;Stock;Cant.", "Muy fina;Sal;1;2;3;4;5"];
  const choose = (...pairs: string[]): Promise<Reading> =>
    read(
      LINES,
      pairs.map((pair) => {
        const [heading = "", name = ""] = pair.split("=");
        return { heading, column: choiceNamed(name) ?? expect.fail(name) };
      }),
    );

  test("takes its column from a guess, and a column left out is not replaced", async () => {
    const { drafts } = await choose("mote=Nombre", "D=precio", "Stock=ignorar");
    expect(drafts).toMatchObject([
      { name: { es: "Sal" }, fullDescription: { es: "Muy fina" }, price: 200, stock: undefined },
    ]);
  });

  test.each([
    [["Valor=price"], /no heading "Valor". It has: Descripción, Mote/],
    [["Precio=price"], /by its letter: C, D/],
    [["C=price", "D=price"], /same thing as the column "Precio"/],
    [["Mote=name", "Mote=sku"], /two different things/],
    [["Precio USD=price"], /in USD/],
  ])("of %j is refused", async (pairs, cause) => {
    await expect(choose(...pairs)).rejects.toThrow(cause);
  });

  test("by letter reads a list with no headings from its first row", async () => {
    const { drafts } = await read(
      ["Arroz;2,50", "Sal;3,10"],
      [
        { heading: "A", column: "name" },
        { heading: "B", column: "price" },
      ],
    );
    expect(drafts).toMatchObject([
      { row: 1, price: 250 },
      { row: 2, price: 310 },
    ]);
  });
});
