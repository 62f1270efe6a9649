import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { fromBufferPromise } from "yauzl";
import { type Sheet, streamWorkbook } from "#server/platform/workbook.ts";
import type { SheetRow } from "../rows/csv.ts";
import { readWorkbook } from "../rows/xlsx/read-workbook.ts";

const COLUMNS: Sheet["columns"] = [
  { heading: "sku", kind: "text", width: 16 },
  { heading: "price", kind: "price", width: 16 },
];

const writeWorkbook = (columns: Sheet["columns"], rows: string[][]): Promise<Buffer> =>
  buffer(streamWorkbook([{ name: "Productos", columns, batches: Readable.from([rows]) }]));

test("a sheet may have more columns than there are letters", async () => {
  const headings = Array.from({ length: 55 }, (_, at) => `c${at}`);
  const columns = headings.map((heading) => ({ heading, kind: "text" as const, width: 9 }));
  const rows: SheetRow[] = [];
  await (await readWorkbook(await writeWorkbook(columns, [])))[0]?.readInto({ add: (row) => rows.push(row) });
  expect(rows.map(({ cells }) => cells)).toEqual([headings]);
});

test("a text comes back as the same text", async () => {
  const texts = [
    "007",
    "12345678901234567890",
    "constructor",
    "__proto__",
    " a\r\n\u0001\u0090\ufffd\u{1fffe}😀 ",
    "_x000D_ <&>",
  ];
  const [sheet] = await readWorkbook(
    await writeWorkbook(
      COLUMNS,
      [...texts, "=1+1"].map((text) => [text, "1.50"]),
    ),
  );
  const rows: SheetRow[] = [];
  await sheet?.readInto({ add: (row) => rows.push(row) });
  expect(rows.slice(1).map(({ cells, kinds }) => [cells, kinds])).toEqual(
    [...texts, "'=1+1"].map((text) => [
      [text, "1.5"],
      [undefined, "number"],
    ]),
  );
});

test("a template's columns have their formats, for what is typed into them later", async () => {
  const zip = await fromBufferPromise(await writeWorkbook(COLUMNS, []));
  let xml = "";
  for await (const entry of zip.eachEntry()) xml += await buffer(await zip.openReadStreamPromise(entry));
  const formatIds = [...xml.matchAll(/<xf numFmtId="(\d+)"[^>]* xfId/g)].map(([, id]) => id);
  const used = [...xml.matchAll(/<col style="(\d+)"/g)].map(([, style]) => formatIds[Number(style)]);
  // The standard's numbers for "@" and "0.00".
  expect(used).toEqual(["49", "2"]);
});
