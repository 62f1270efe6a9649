import { type PassThrough, Readable } from "node:stream";
import { ZipFile } from "yazl";
import { DAY } from "#domain/time/durations.ts";
import { guardWorkbookCell } from "./formula-guard.ts";
import { escapeMarkup } from "./markup.ts";

/** An XLSX workbook that is written as it is sent, with no formula in it. docs/reports.md says why no library does it. */

export const XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/**
 * A `text` column keeps the zeros of a code that is typed into it later. A `day` is given as "2026-03-08". An `amount`
 * is in major units, and so is a `price`, which shows no thousands mark because its sheet may come back as CSV.
 */
export type CellKind = "text" | "day" | "amount" | "price" | "number";
/** Null is an empty cell. */
export type Cell = string | number | null;

export interface Sheet {
  name: string;
  /** `width` is in characters. */
  columns: { heading: string; kind: CellKind; width: number }[];
  batches: AsyncIterable<Cell[][]>;
}

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const PROLOGUE = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
/** A spreadsheet counts days from here. */
const EPOCH = Date.parse("1899-12-30");

/** Positions in `cellXfs`. */
const STYLE: Record<CellKind | "heading", number> = {
  number: 0,
  text: 1,
  amount: 2,
  day: 3,
  price: 4,
  heading: 5,
};
const STYLES = `<styleSheet ${MAIN}>
<numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="6">${[0, 49, 4, 164, 2, 49]
  .map(
    (format, style) =>
      `<xf numFmtId="${format}" fontId="${Number(style === STYLE.heading)}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`,
  )
  .join("")}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

const escaped = (signs: string): string =>
  signs.replace(/./gs, (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`);

/** What XML cannot hold is written as `_x000D_`, so a text that looks like that is escaped too. */
function textXml(text: string): string {
  return escapeMarkup(
    guardWorkbookCell(text).replace(/_(?=x[0-9a-f]{4}_)|[^\P{Cc}\t\n]|\p{NChar}/giu, escaped),
  );
}

/** 0 is A, and 26 is AA. */
function lettersOf(column: number): string {
  return (
    (column < 26 ? "" : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26))
  );
}

function cellXml(cell: Cell, kind: keyof typeof STYLE, column: number, row: number): string {
  if (cell === null || cell === "") return "";
  const start = `<c r="${lettersOf(column)}${row}" s="${STYLE[kind]}"`;
  if (kind === "text" || kind === "heading")
    return `${start} t="inlineStr"><is><t xml:space="preserve">${textXml(String(cell))}</t></is></c>`;
  return `${start}><v>${kind === "day" ? (Date.parse(String(cell)) - EPOCH) / DAY : Number(cell)}</v></c>`;
}

async function* sheetXml({ columns, batches }: Sheet): AsyncGenerator<string> {
  let row = 0;
  function rowXml(cells: Cell[], kind?: "heading"): string {
    row++;
    const written = cells.map((cell, at) => cellXml(cell, kind ?? columns[at]?.kind ?? "text", at, row));
    return `<row r="${row}">${written.join("")}</row>`;
  }
  const frozen = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  const widths = columns.map(
    ({ kind, width }, at) =>
      `<col style="${STYLE[kind]}" min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`,
  );
  const headings = columns.map(({ heading }) => heading);
  yield `${PROLOGUE}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">${frozen}</sheetView></sheetViews>`;
  yield `<cols>${widths.join("")}</cols><sheetData>${rowXml(headings, "heading")}`;
  for await (const batch of batches) yield batch.map((cells) => rowXml(cells)).join("");
  yield "</sheetData></worksheet>";
}

function relationshipsXml(parts: [kind: string, path: string][]): string {
  const listed = parts.map(
    ([kind, path], at) =>
      `<Relationship Id="rId${at + 1}" Type="${RELATIONSHIPS}/${kind}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${listed.join("")}</Relationships>`;
}

const sheetPath = (position: number): string => `worksheets/sheet${position + 1}.xml`;

/** The parts that say what the workbook has, by their paths. */
function fixedParts(sheets: Sheet[]): Record<string, string> {
  const parts = sheets.map((_, at): [string, string] => ["worksheet", sheetPath(at)]);
  parts.push(["styles", "styles.xml"]);
  const types = [...parts, ["sheet.main", "workbook.xml"]].map(
    ([kind, path]) =>
      `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`,
  );
  const tabs = sheets.map(
    ({ name }, at) => `<sheet name="${escapeMarkup(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  );
  return {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${types.join("")}</Types>`,
    "_rels/.rels": relationshipsXml([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONSHIPS}"><bookViews><workbookView/></bookViews><sheets>${tabs.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationshipsXml(parts),
    "xl/styles.xml": STYLES,
  };
}

/** The sheets are read one after another, and only as fast as the file is taken. */
export async function* streamWorkbook(sheets: Sheet[]): AsyncGenerator<Buffer> {
  const zip = new ZipFile();
  // The library's types give its output only the oldest stream methods.
  const output = zip.outputStream as PassThrough;
  for (const [path, xml] of Object.entries(fixedParts(sheets)))
    zip.addBuffer(Buffer.from(PROLOGUE + xml), path);
  for (const [position, sheet] of sheets.entries())
    zip.addReadStreamLazy(`xl/${sheetPath(position)}`, (take) => {
      const source = Readable.from(sheetXml(sheet), { objectMode: false });
      // A failure must break the download, or it would hang.
      source.on("error", (error) => output.destroy(error));
      take(null, source);
    });
  zip.end();
  yield* output;
}
