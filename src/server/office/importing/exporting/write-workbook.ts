import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { inBatches } from "../common/pace.ts";
import { columnLetters } from "../rows/xlsx/cells.ts";

export interface WorkbookColumn {
  heading: string;
  /** A text column keeps the zeros of a code that is typed into it later. */
  kind: "text" | "amount" | "count";
  /** In characters. */
  width: number;
}

const OPEN_XML = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${OPEN_XML}/spreadsheetml/2006/main"`;
const RELATION = `${OPEN_XML}/officeDocument/2006/relationships`;
const CONTENT = "application/vnd.openxmlformats-officedocument.spreadsheetml";
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

export const XLSX_TYPE: string = `${CONTENT}.sheet`;

/** Places in `cellXfs` below. */
const STYLES = { count: 0, text: 1, amount: 2, heading: 3 };

function relations(targets: Record<string, string>): string {
  const items = Object.entries(targets).map(
    ([kind, target]) => `<Relationship Id="${kind}" Type="${RELATION}/${kind}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${OPEN_XML}/package/2006/relationships">${items.join("")}</Relationships>`;
}

const style = (format: number, font = 0): string =>
  `<xf numFmtId="${format}" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>`;

const FIXED_PARTS = {
  "[Content_Types].xml": `<Types xmlns="${OPEN_XML}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/><Override PartName="/xl/workbook.xml" ContentType="${CONTENT}.sheet.main+xml"/><Override PartName="/xl/worksheets/sheet1.xml" ContentType="${CONTENT}.worksheet+xml"/><Override PartName="/xl/styles.xml" ContentType="${CONTENT}.styles+xml"/></Types>`,
  "_rels/.rels": relations({ officeDocument: "xl/workbook.xml" }),
  "xl/_rels/workbook.xml.rels": relations({ worksheet: "worksheets/sheet1.xml", styles: "styles.xml" }),
  "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATION}"><sheets><sheet name="Productos" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
  "xl/styles.xml": `<styleSheet ${MAIN}><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders><cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs><cellXfs count="4">${style(0)}${style(49)}${style(2)}${style(49, 1)}</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
};

function escapeText(text: string): string {
  return text
    .replace(
      /_(?=x[0-9a-f]{4}_)|[^\P{Cc}\t\n]|[\ufffe\uffff]/giu,
      (sign) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
    )
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function rowXml(number: number, cells: string[], kindAt: (place: number) => keyof typeof STYLES): string {
  const written = cells.map((text, place) => {
    if (text === "") return "";
    const kind = kindAt(place);
    const start = `<c r="${columnLetters(place)}${number}" s="${STYLES[kind]}"`;
    return kind === "amount" || kind === "count"
      ? `${start}><v>${Number(text)}</v></c>`
      : `${start} t="inlineStr"><is><t xml:space="preserve">${escapeText(text)}</t></is></c>`;
  });
  return `<row r="${number}">${written.join("")}</row>`;
}

async function* sheetXml(columns: WorkbookColumn[], rows: string[][]): AsyncGenerator<string> {
  const widths = columns.map(
    ({ kind, width }, place) =>
      `<col min="${place + 1}" max="${place + 1}" width="${width}" style="${STYLES[kind]}" customWidth="1"/>`,
  );
  const headings = columns.map(({ heading }) => heading);
  yield `${DECLARATION}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>${widths.join("")}</cols><sheetData>`;
  yield rowXml(1, headings, () => "heading");
  let number = 1;
  for await (const batch of inBatches(rows)) {
    yield batch.map((cells) => rowXml(++number, cells, (place) => columns[place]?.kind ?? "text")).join("");
  }
  yield "</sheetData></worksheet>";
}

/** A workbook of one sheet, with no formula in it. */
export function writeWorkbook(columns: WorkbookColumn[], rows: string[][]): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, xml] of Object.entries(FIXED_PARTS)) zip.addBuffer(Buffer.from(DECLARATION + xml), path);
  zip.addReadStream(
    Readable.from(sheetXml(columns, rows), { objectMode: false }),
    "xl/worksheets/sheet1.xml",
  );
  zip.end();
  return buffer(zip.outputStream);
}
