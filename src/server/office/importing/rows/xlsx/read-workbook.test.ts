import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { ZipFile } from "yazl";
import { ONE } from "#domain/catalog/quantity.ts";
import type { Reading } from "../../common/draft.ts";
import { MAX_UNPACKED_BYTES } from "../../common/limits.ts";
import { readProducts } from "../../reading/read-products.ts";

function zipOf(parts: Record<string, string | Buffer>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, text] of Object.entries(parts)) zip.addBuffer(Buffer.from(text), path);
  zip.end();
  return buffer(zip.outputStream);
}

const text = (value: string): string => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const number = (value: string | number, style = 0): string => `<c s="${style}"><v>${value}</v></c>`;
const header = (...names: string[]): string => names.map(text).join("");
const [DATE, PADDED] = [1, 2];

/** Each sheet is its rows' XML. One whose name starts with a dot is hidden. */
function workbook(sheets: Record<string, string[]>, properties = ""): Promise<Buffer> {
  const names = Object.keys(sheets);
  const link = (id: string, kind: string): string =>
    `<Relationship Id="${id}" Type="a/${kind}" Target="/xl/${id}.xml"/>`;
  const tabs = names.map(
    (name) => `<sheet name="${name}" r:id="${name}" ${name.startsWith(".") ? 'state="hidden"' : ""}/>`,
  );
  const bodies = Object.entries(sheets).map(([name, rows]) => [
    `xl/${name}.xml`,
    `<x:worksheet>${rows.map((cells) => `<x:row>${cells}</x:row>`).join("")}</x:worksheet>`,
  ]);
  return zipOf({
    ...Object.fromEntries(bodies),
    "xl/workbook.xml": `<workbook><workbookPr ${properties}/><sheets>${tabs.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": [
      ...names.map((name) => link(name, "worksheet")),
      link("s", "sharedStrings"),
      link("f", "styles"),
    ].join(""),
    "xl/s.xml":
      "<sst><si><r><t>Jamón </t></r><r><t>&amp; piña</t></r><rPh><t>no</t></rPh></si><si><t>a_x000D_\nb</t></si></sst>",
    "xl/f.xml":
      '<s><numFmt numFmtId="164" formatCode="00000"/><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></s>',
  });
}

async function read(file: Promise<Buffer> | Buffer, sheet?: string): Promise<Reading> {
  return readProducts(await file, { currency: { code: "USD", symbol: "$" }, decimalMark: "," }, { sheet });
}

test("cells are read by their kind, whatever mark the texts use", async () => {
  const rows = [
    text("Lista de precios"),
    "",
    header("sku", "name", "price", "stock", "sale_ends", "description"),
    `${number(42, PADDED)}<c t="s"><v>0</v></c>${number("1.9899999999999998")}<c><f>2*3</f><v>6</v></c>${number(46387, DATE)}<c t="s"><v>1</v></c>`,
    `${number("8.500012345678E+12")}<c r="C5" t="str"><f>A1</f><v>1.250,50</v></c><c r="H5" t="str"><v>nota</v></c>`,
    text("007"),
  ];
  expect(await read(workbook({ Hoja: rows }))).toMatchObject({
    refusals: [],
    drafts: [
      {
        row: 4,
        sku: "00042",
        name: { es: "Jamón & piña" },
        price: 199,
        stock: 6 * ONE,
        saleEndsAt: new Date("2027-01-01T05:00:00Z"),
        fullDescription: { es: "a\nb" },
      },
      { sku: "8500012345678", price: 125_050, stock: null },
      { sku: "007" },
    ],
  });
});

test("numbers are rounded and counted, but for a spreadsheet's noise", async () => {
  const prices = ["1.0049999999999999", "215.988", "2.4500000000000002", "9.0E-01", "1E-7"];
  const rows = prices.map((price, n) => text(`A${n}`) + number(price) + number("1.5E+02"));
  const { drafts, warnings } = await read(workbook({ Hoja: [header("sku", "price", "stock"), ...rows] }));
  expect(drafts).toMatchObject([101, 21_599, 245, 90, 0].map((price) => ({ price, stock: 150 * ONE })));
  expect(warnings.map(({ cause }) => cause.en)).toEqual([expect.stringMatching(/^3 prices were rounded/)]);
});

test("a sheet's name can say its prices' currency", async () => {
  const rows = (price: number): string[] => [header("name", "price"), text("Sal") + number(price)];
  const file = await workbook({ CUP: rows(350), USD: rows(1) });
  expect(await read(file)).toMatchObject({ drafts: [{ price: 100 }] });
  await expect(read(file, "CUP")).rejects.toThrow(/in CUP/);
});

const STRICT = "http://purl.oclc.org/ooxml/officeDocument/relationships";
const links = (...targets: [kind: string, target: string][]): string =>
  `<p:Relationships>${targets.map(([kind, target]) => `<p:Relationship Id="${kind}" Type="${STRICT}/${kind}" Target="${target}"/>`).join("")}</p:Relationships>`;

/** No part is where Excel puts it. */
const ELSEWHERE = {
  "_rels/.rels": links(["thumbnail", "foto.jpeg"], ["officeDocument", "/Libro/Precios.xml"]),
  "libro/precios.xml":
    '<x:workbook><x:sheet name="Gráfico" l:id="chartsheet"/><x:sheet name="Hoja" l:id="worksheet"/></x:workbook>',
  "libro/_rels/precios.xml.rels": links(
    ["chartsheet", "grafico.xml"],
    ["worksheet", "../mis%20hojas/una.xml"],
    ["sharedStrings", ".\\textos.xml"],
  ),
  "libro/textos.xml": "<sst><si><t>Piña</t></si></sst>",
  "mis hojas/una.xml": `<worksheet><row>${header("name", "price")}</row><row><c t="s"><v>0</v></c>${number(2)}</row></worksheet>`,
  "xl/workbook.xml": "<workbook/>",
};

test.each<BufferEncoding>(["utf8", "utf16le"])(
  "parts in %s are found by their relationships",
  async (encoding) => {
    const parts = Object.entries(ELSEWHERE).map(([path, xml]) => [
      path,
      Buffer.from(`\ufeff${xml}`, encoding),
    ]);
    const { drafts } = await read(zipOf(Object.fromEntries(parts)));
    expect(drafts).toMatchObject([{ name: { es: "Piña" }, price: 200 }]);
  },
);

test.each([
  [{ "_rels/.rels": links(["officeDocument", "otro.xml"]) }, /damaged/],
  [{ "libro/_rels/precios.xml.rels": links() }, /damaged/],
  [{ "libro/precios.xml": "<w:document/>" }, /another document/],
  [{ "_rels/.rels": links(["officeDocument", "xl/workbook.bin"]) }, /save it as XLSX/],
])("a package whose links lead to no sheet is refused by name (%#)", async (parts, cause) => {
  await expect(read(zipOf({ ...ELSEWHERE, ...parts }))).rejects.toThrow(cause);
});

test("a Mac's dates count from 1904", async () => {
  const file = workbook(
    { Hoja: [header("sku", "sale_starts"), text("A") + number(44925.5, DATE)] },
    'date1904="1"',
  );
  expect((await read(file)).drafts[0]?.saleStartsAt).toEqual(new Date("2026-12-31T17:00:00Z"));
});

test.each([
  [text("A") + number(46387, DATE), /not a number/],
  [`${text("A")}<c><f>1+1</f></c>`, /no value yet/],
  [`${text("A")}<c t="e"><v>#SPILL!</v></c>`, /error of a spreadsheet/],
  [number("1.23456789012345E+17") + number(1), /lost digits/],
])("a cell that cannot be trusted is refused (%#)", async (cells, cause) => {
  const { refusals } = await read(workbook({ Hoja: [header("sku", "price"), cells] }));
  expect(refusals[0]?.cause.en).toMatch(cause);
});

test("the only sheet with products is read, and of several one must be chosen", async () => {
  const list = (sku: string): string[] => [header("sku", "price"), text(sku) + number(1)];
  const sheets = { Notas: [text("hola")], ".Vieja": list("V"), Enero: list("E") };
  expect((await read(workbook(sheets))).drafts).toMatchObject([{ sku: "E" }]);
  const several = workbook({ ...sheets, Marzo: list("M") });
  await expect(read(several)).rejects.toThrow("Several sheets have products (Enero, Marzo)");
  expect((await read(several, "marzo")).drafts).toMatchObject([{ sku: "M" }]);
  await expect(read(several, "Abril")).rejects.toThrow('no sheet "Abril"');
});

test.each([
  [MAX_UNPACKED_BYTES + 1, /over 200 MB when unpacked/],
  [10, /damaged/],
])("a sheet that declares %i bytes is not unpacked past them", async (size, cause) => {
  const file = await workbook({ Hoja: [header("sku", "price"), text("A") + number(1)] });
  // The first entry of the zip's directory is the sheet.
  file.writeUInt32LE(size, file.indexOf("PK\x01\x02") + 24);
  await expect(read(file)).rejects.toThrow(cause);
});

test("other zips are refused with advice", async () => {
  await expect(read(zipOf({ "content.xml": "" }))).rejects.toThrow(/ODS.*Save it as XLSX/);
  await expect(read(zipOf({ "a.csv": "" }))).rejects.toThrow(/Take the CSV out/);
});
