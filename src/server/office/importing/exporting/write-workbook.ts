import { guardWorkbookCell } from "#server/platform/formula-guard.ts";
import { inThread } from "../common/in-thread.ts";
import { paced } from "../common/pace.ts";

export interface WorkbookColumn {
  heading: string;
  /** A text column keeps the zeros of a code that is typed into it later. */
  kind: "text" | "amount" | "count";
  /** In characters. */
  width: number;
}

export const XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

const FORMATS = { text: "@", amount: "0.00", count: "General" };

/**
 * The library has no styles for columns. It numbers those of cells as it meets them: the default, the headings',
 * then the first row's, which whole columns take from there.
 */
const WRITE = `(write, { rows, formats, options }) => {
  rows[1] = formats.map((format, at) => ({ value: rows[1]?.[at], type: format === "@" ? String : Number, format }));
  const styles = formats.map((format) => String(2 + [...new Set(formats)].indexOf(format)));
  const transformElementAttributes = (tag, given, at) =>
    tag === "col" ? { style: styles[at], ...given } : tag === "c" ? { s: styles[at], ...given } : given;
  const features = [{ files: { transform: { "xl/worksheets/sheet{id}.xml": { transformElementAttributes } } } }];
  return write(rows, options, { features }).toBuffer();
}`;

const escaped = (signs: string): string =>
  signs.replace(/./gs, (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`);

/** The library drops the characters that XML discourages, and garbles a text such as "constructor". */
export function escapeText(cell: string): string {
  const text = guardWorkbookCell(cell);
  return text in {}
    ? escaped(text)
    : text.replace(/_(?=x[0-9a-f]{4}_)|[^\P{Cc}\t\n]|[\ufffd\p{NChar}]/giu, escaped);
}

/** A workbook of one sheet, with no formula in it. */
export async function writeWorkbook(columns: WorkbookColumn[], texts: string[][]): Promise<Buffer> {
  const rows: unknown[][] = [
    columns.map(({ heading }) => ({ value: heading, format: "@", fontWeight: "bold" })),
  ];
  for await (const row of paced(texts)) {
    rows.push(
      row.map((text, place) => (text ? (columns[place]?.kind === "text" ? escapeText : Number)(text) : null)),
    );
  }
  const formats = columns.map(({ kind }) => FORMATS[kind]);
  const options = { sheet: "Productos", columns, stickyRowsCount: 1 };
  return Buffer.from(await inThread<Uint8Array>("write-excel-file/node", WRITE, { rows, formats, options }));
}
