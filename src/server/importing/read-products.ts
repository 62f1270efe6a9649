import { MAX_IMPORT_BYTES } from "#domain/imports.ts";
import { fold } from "#domain/text.ts";
import { type Reading, UnreadableFile } from "./draft.ts";
import { ownFormat } from "./formats/own.ts";
import { shopifyFormat } from "./formats/shopify.ts";
import { wooCommerceFormat } from "./formats/woocommerce.ts";
import { MAX_IMPORT_ROWS, MAX_ROWS_ABOVE_HEADER } from "./limits.ts";
import { fileMessages } from "./messages.ts";
import type { Watcher } from "./pace.ts";
import { readCsv, type SheetRow } from "./reading/csv.ts";
import { decodeText } from "./reading/decode-text.ts";
import type { NumberStyle } from "./reading/numbers.ts";
import type { Format } from "./reading/table.ts";
import { tidyLine } from "./reading/values.ts";
import { workbookMessages } from "./xlsx/messages.ts";
import { isWorkbook, readWorkbook } from "./xlsx/read-workbook.ts";

/** The first that recognises a header reads the file. */
const FORMATS: Format[] = [shopifyFormat, wooCommerceFormat, ownFormat];

interface Header {
  row: SheetRow;
  format: Format;
  knownColumns: number;
}

export interface ReadOptions {
  /** Of a workbook that has products on several. */
  sheet?: string;
  watch?: Watcher;
}

/** What a file says, without looking at the store. Throws UnreadableFile. */
export async function readProducts(
  file: Uint8Array,
  style: NumberStyle,
  options: ReadOptions = {},
): Promise<Reading> {
  if (file.length > MAX_IMPORT_BYTES) throw new UnreadableFile(fileMessages.tooLarge);
  const { watch } = options;
  const all = isWorkbook(file)
    ? await chooseSheet(file, options)
    : await readCsv(decodeText(file), (rows) => findHeader(rows)?.knownColumns ?? 0, watch);
  const found = findHeader(all);
  if (!found) throw new UnreadableFile(fileMessages.noHeader);

  const header = found.row;
  // Lists pasted one under another repeat their header.
  const isHeader = ({ cells }: SheetRow): boolean =>
    header.cells.every((cell, place) => cell === cells[place]);
  const rows = all.filter((row) => row.number > header.number && !isHeader(row));
  if (rows.length === 0) throw new UnreadableFile(fileMessages.noRows);
  if (rows.length > MAX_IMPORT_ROWS) throw new UnreadableFile(fileMessages.tooManyRows);
  return found.format.read({ header, rows, style, watch });
}

/** The rows of the sheet that was named, or of the only one with products. */
async function chooseSheet(file: Uint8Array, { sheet: wanted, watch }: ReadOptions): Promise<SheetRow[]> {
  const sheets = await readWorkbook(file, watch);
  if (wanted !== undefined) {
    const named = sheets.find(({ name }) => tidyLine(name).toLowerCase() === tidyLine(wanted).toLowerCase());
    if (named) return named.rows();
    const names = sheets.map(({ name }) => name);
    throw new UnreadableFile(workbookMessages.noSuchSheet(wanted, names), {}, names);
  }
  const names: string[] = [];
  let chosen: SheetRow[] = [];
  for (const sheet of sheets) {
    const rows = await sheet.rows();
    const header = findHeader(rows)?.row;
    const hasProducts = header && header !== rows.at(-1);
    if (hasProducts) names.push(sheet.name);
    if (hasProducts || (header && names.length === 0)) chosen = rows;
  }
  if (names.length > 1) throw new UnreadableFile(workbookMessages.severalSheets(names), {}, names);
  return chosen;
}

/** Of the first rows, the one that names most columns. */
function findHeader(rows: SheetRow[]): Header | undefined {
  let best: Header | undefined;
  for (const row of rows.slice(0, MAX_ROWS_ABOVE_HEADER + 1)) {
    const headings = row.cells.map(fold);
    const format = FORMATS.find((candidate) => candidate.recognises(headings));
    if (!format || headings.filter(Boolean).length < 2) continue;
    const knownColumns = new Set(headings.flatMap((heading) => format.columnOf(heading) ?? [])).size;
    if (knownColumns > (best?.knownColumns ?? 0)) best = { row, format, knownColumns };
  }
  return best;
}
