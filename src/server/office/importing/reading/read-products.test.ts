import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_IMPORT_BYTES } from "#domain/catalog/imports.ts";
import { ONE } from "#domain/catalog/quantity.ts";
import { toCsv } from "#server/platform/csv.ts";
import { guardFormulas, guardWorkbookCell, unguardFormulas } from "#server/platform/formula-guard.ts";
import { htmlToText } from "../cells/html-to-text.ts";
import type { DecimalMark } from "../cells/numbers.ts";
import type { Reading } from "../common/draft.ts";
import { MAX_CELL_LENGTH, MAX_IMPORT_ROWS } from "../common/limits.ts";
import { readProducts } from "./read-products.ts";

const STYLE = { currency: { code: "USD", symbol: "$" } };

function read(file: string | Buffer, decimalMark?: DecimalMark): Promise<Reading> {
  return readProducts(Buffer.from(file), { ...STYLE, decimalMark });
}

/** The value that the first cell of a column gives, or why it is refused. */
async function firstOf(
  field: "price" | "stock" | "saleEndsAt",
  cells: string[],
  mark?: DecimalMark,
): Promise<unknown> {
  const heading = field === "saleEndsAt" ? "sale_ends" : field;
  const { drafts, refusals } = await read(
    `sku;${heading}\n${cells.map((cell, n) => `A${n};${cell}`).join("\n")}`,
    mark,
  );
  return refusals[0]?.cause.en ?? drafts[0]?.[field];
}

describe("a file as people save it", () => {
  const clean = "sku,name,price,stock\nJ1,Jamón “añejo”,1250.50,3\nP2,Piña,2.00,\n";
  const utf16 = Buffer.from(`\ufeff${clean.replaceAll(",", "\t")}`, "utf16le");

  test.each<[string, string | Buffer]>([
    ["clean", clean],
    ["with a BOM after blank lines", `\n\n\ufeff${clean}`],
    ["in Windows-1252", Buffer.from(clean.replace("“", "\x93").replace("”", "\x94"), "latin1")],
    ["in UTF-16 with tabs", utf16],
    ["in big-endian UTF-16 with no mark", Buffer.from(utf16.subarray(2)).swap16()],
    ["with decomposed accents and old Mac line ends", clean.normalize("NFD").replaceAll("\n", "\r")],
    [
      "by a Spanish Excel",
      "sep=;\r\nCÓDIGO;Nombre;Precio (USD);Existencias\r\nJ1;Jamón “añejo”;$ 1.250,50;3;\r\nP2;Piña;2\r\n",
    ],
    [
      "with a title, empty rows and a total",
      `Lista de precios, mayo\n,,,\n${clean}\n,,,\n,Total,1252.50,3\n`,
    ],
    [
      "with spaces around quotes",
      'sku, name, price, stock\nJ1, "Jamón “añejo”" , "1,250.50", 3.0\nP2, Piña, 2 USD,',
    ],
    ["with a sheet's worth of empty rows", clean + ",,,\n".repeat(1_000_000)],
    ["with its header repeated", clean.replace("P2", "sku,name,price,stock\nP2")],
    ["copied from a chat", `\`\`\`csv\n${clean}\`\`\`\n`],
  ])("%s", async (_, file) => {
    expect(await read(file)).toMatchObject({
      refusals: [],
      warnings: [],
      drafts: [
        { sku: "J1", name: { es: "Jamón “añejo”" }, price: 125050, stock: 3 * ONE },
        { sku: "P2", name: { es: "Piña" }, price: 200, stock: null },
      ],
    });
  });

  test("a bare quote is text", async () => {
    const { drafts } = await read('name,price\nClavo de 2",1\n"La Palma" en lata,2');
    expect(drafts.map(({ name }) => name.es)).toEqual(['Clavo de 2"', '"La Palma" en lata']);
  });
});

test.each<[string, string | Buffer, RegExp]>([
  ["empty", " \n", /is empty/],
  ["only a header", "sku,price\n", /no products/],
  ["no header", "A1,Arroz,2.00\n", /no header/],
  ["binary", Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)), /not text/],
  ["half a workbook", "PK\x03\x04rest", /damaged/],
  ["an old workbook", Buffer.from("d0cf11e0a1b11ae1", "hex"), /XLS\).*Save it as XLSX/],
  ["with a quote left open", 'name,price\n"Arroz,1\nSal,2', /quotation mark/],
  ["with a quote that swallows a row", 'name,price\n"Arroz,1\n"Sal",2', /quotation mark/],
  ["with two price columns", "name,price,precio\nSal,1,2", /same as the column "price"/],
  ["too large", Buffer.alloc(MAX_IMPORT_BYTES + 1), /over 50 MB/],
  ["too long", `sku,stock\n${"A,1\n".repeat(MAX_IMPORT_ROWS + 1)}`, /over 50000 rows/],
  ["too wide", `sku,stock\nA${",".repeat(5000)}`, /over 2000 columns/],
  ["too wide in its header", `sku,stock${",nota".repeat(1999)}\nA,1`, /over 2000 columns/],
])("a file that is %s is refused by name", async (_, file, cause) => {
  await expect(read(file)).rejects.toThrow(cause);
});

test.each([
  ["a Mac code page", Buffer.from("name,price\nJam\x97n,2\nCaf\x8e,1\nAz\x9ccar,3", "latin1"), [2, 3, 4]],
  ["a DOS code page", Buffer.from("name,price\nJam\xa2n,2\nCaf\x82,1\nSal,3", "latin1"), [2, 3]],
  [
    "two encodings",
    Buffer.concat([Buffer.from("name,price\nPiña,1\n"), Buffer.from("Ñame,2", "latin1")]),
    [2],
  ],
  ["UTF-8, damaged earlier", "name,price\nPiÃ±a,1\nArroz—blanco,2\nPan – suave,1\nBœuf ¡oferta!,4", [2]],
])("the names with damaged accents in a file in %s are refused", async (_, file, rows) => {
  const { refusals } = await read(file);
  expect(refusals.map(({ row }) => row)).toEqual(rows);
  expect(JSON.stringify(refusals)).toContain("accents are damaged");
});

test.each([
  ["empty cells", "", ",".repeat(1998)],
  ["columns that are not read", ",nota".repeat(1998), ",ab".repeat(1998)],
])("a row's %s are not held in memory", async (_, moreHeadings, moreCells) => {
  setFlagsFromString("--expose-gc");
  const collectGarbage: () => void = runInNewContext("gc");
  const heapInUse = (): number => {
    collectGarbage();
    return process.memoryUsage().heapUsed;
  };
  const rows = 400;
  const file = Buffer.from(`name,price${moreHeadings}\n${`Sal,1${moreCells}\n`.repeat(rows)}`);
  const before = heapInUse();
  let held: number | undefined;
  const { drafts } = await readProducts(file, STYLE, {
    watch({ stage }) {
      if (stage === "reading") held ??= heapInUse() - before;
    },
  });
  expect(drafts).toHaveLength(rows);
  // Even an empty cell takes 8 bytes.
  expect(held).toBeLessThan((rows * 2000 * 8) / 2);
});

test("a decimal comma with no quotes is not read as a price and a stock", async () => {
  const { drafts, refusals } = await read("name,price,stock\n\nSal,12,50,\nAjo,3,25,8");
  expect(drafts).toEqual([]);
  expect(refusals).toMatchObject([
    { row: 3, column: "price", value: "12,50" },
    { row: 4, column: "price", value: "3,25" },
  ]);
});

test.each<[string[], number | RegExp, DecimalMark?]>([
  [["12,5"], 1250],
  [[".5"], 50],
  [["0.500"], 50],
  [["US$1 250.00"], 125000],
  [["1.250.000"], 125000000],
  [["1.9899999999999998"], 199],
  [["2.35E+02"], 23500],
  [["1.250", "3,50"], 125000],
  [["1.250"], 125000, ","],
  [["1.250"], 125, "."],
  [["1.250"], /thousands or decimals/],
  [["1.250", "3.50"], /thousands or decimals/],
  [["12.50"], /"," as its decimal mark/, ","],
  [["1.2345"], 123],
  [["-3"], /negative/],
  [["(3.00)"], /negative/],
  [["100000000"], /highest price/],
  [["1e12"], /highest price/],
  [["300 CUP"], /go in USD/],
  [["1,2,3"], /not a number/],
  [["#¡VALOR!"], /formula/],
  [["1\u00002", "2.50", "3.50"], /control characters/],
])("the price %j gives %s", async (cells, expected, mark) => {
  expect(await firstOf("price", cells, mark)).toEqual(
    expected instanceof RegExp ? expect.stringMatching(expected) : expected,
  );
});

test.each([
  ["1.0005", /three decimals/],
  ["-1", /negative/],
  ["1.000", /thousands or decimals/],
  ["9999999999", /highest stock/],
])("the stock %s is refused", async (cell, cause) => {
  expect(await firstOf("stock", [cell])).toMatch(cause);
});

test.each([
  [["2026-01-31"]],
  [["31/1/26"]],
  [["1/31/2026"]],
  [["31-ene-26"]],
  [["31 de enero de 2026"]],
  [["Jan 31, 2026"]],
  [["2026-01-31 23:59:59"]],
  [["2026-02-01T05:00:00.000Z"]],
  [["01/02/2026 12:00 a. m.", "25/02/2026"]],
])("a sale that ends %j lasts through 31 January in Havana", async (cells) => {
  expect(await firstOf("saleEndsAt", cells)).toEqual(new Date("2026-02-01T05:00:00Z"));
});

test.each([
  ["01/02/2026", /either way round/],
  ["2026-02-30", /not a date/],
  ["2026-02-03 25:00", /not a date/],
  ["mañana", /not a date/],
])("the date %s is refused", async (cell, cause) => {
  expect(await firstOf("saleEndsAt", [cell])).toMatch(cause);
});

test("a SKU that a spreadsheet rounded is refused", async () => {
  expect((await read("sku,stock\n8.50001E+12,4")).refusals[0]?.cause.en).toMatch(/lost digits/);
});

test.each([
  ["<p>Uno &amp; <b>dos</b></p>\n\n\n<p>Tres<br>\ncuatro&nbsp;</p>", "Uno & dos\n\nTres\ncuatro"],
  ["Lleva:\n<ul>\n <li>sal</li>\n <li><p>ajo</p></li><li></li></ul>Fin", "Lleva:\n\n• sal\n• ajo\n\nFin"],
  ["<ol><li>Lava<li>Hierve</ol>", "1. Lava\n2. Hierve"],
  ["<style>p{}</style>A<script>alert(1)</script>&#1;B <img src=x onerror=y>", "A B"],
  [
    "<table><tr><th>Peso</th>\n<td>1 kg</td></tr><tr><td>Sal</td><td>&lt; 2 g</td></tr></table>",
    "Peso | 1 kg\nSal | < 2 g",
  ],
  ["Uno\ndos\n\n\ntres", "Uno\ndos\n\ntres"],
  ["<div>\nUno\n</div><div></div><div>dos<br><br>tres</div>", "Uno\ndos\n\ntres"],
  ["<ol><li>Uno<ul><li>sal</ul><li>Dos</ol>", "1. Uno\n• sal\n2. Dos"],
  ["a\tparagraph&#9;b", "a paragraph b"],
])("the markup %j becomes plain text", (html, text) => {
  expect(htmlToText(html)).toBe(text);
});

test.each(["<div>", "\n"])("a cell full of %j does not overflow the stack", (piece) => {
  expect(htmlToText(`Sal${piece.repeat(MAX_CELL_LENGTH / piece.length)}`)).toMatch(/^Sal/);
});

test("guarding a cell leaves no formula, and can be undone", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."=+-@'\",;\t\r\n a") }), (cell) => {
      expect(guardFormulas(cell)).not.toMatch(/(^|;)(\s*[=+\-@]|[\t\r])/);
      expect(unguardFormulas(guardFormulas(cell))).toBe(cell);
      expect(unguardFormulas(guardWorkbookCell(cell))).toBe(cell);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([",", ";", "\t"])("a CSV that is split at %j has no formula", (delimiter) => {
  const cell = fc.string({ unit: fc.constantFrom(..."=+-@'\",;\t\r\n a") });
  const rows = fc.array(fc.array(cell, { minLength: 1, maxLength: 3 }), { maxLength: 3 });
  const lenient = { relax_quotes: true, relax_column_count: true, skip_records_with_error: true };
  fc.assert(
    fc.property(rows, (written) => {
      const file = toCsv(written);
      const parsed = parse(file, { delimiter, ...lenient }).flat();
      const withQuotesIgnored = file.split(new RegExp(`[${delimiter}\r\n]`));
      expect([...parsed, ...withQuotesIgnored].filter((text) => /^[\s"]*[=+\-@]/.test(text))).toEqual([]);
    }),
    { seed: 1, numRuns: 500, examples: [[[["R1", "Calle 1\n=3+3\nfin"]]]] },
  );
});

test.each(["<b>", "<div>"])("every word survives 3,000 unclosed %s", (tag) => {
  const text = htmlToText(`${`${tag}sal `.repeat(3000)}<svg>no</svg><script>no</script>fin`);
  expect(text.split(/\s+/)).toEqual([...Array(3000).fill("sal"), "fin"]);
});
