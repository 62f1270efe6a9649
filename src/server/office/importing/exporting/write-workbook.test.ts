import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { fromBufferPromise } from "yauzl";
import type { SheetRow } from "../rows/csv.ts";
import { readWorkbook } from "../rows/xlsx/read-workbook.ts";
import { type WorkbookColumn, writeWorkbook } from "./write-workbook.ts";

const COLUMNS: WorkbookColumn[] = [
  { heading: "sku", kind: "text", width: 16 },
  { heading: "price", kind: "amount", width: 16 },
];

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
  const formatIds = [...xml.matchAll(/<xf (?:numFmtId="(\d+)")?/g)].map(([, id]) => id);
  const codes = [...xml.matchAll(/<col style="(\d+)"/g)].map(
    ([, style]) => new RegExp(`"${formatIds[Number(style)]}" formatCode="(.*?)"`).exec(xml)?.[1],
  );
  expect(codes).toEqual(["@", "0.00"]);
});
