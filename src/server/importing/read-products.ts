import { fold } from "#domain/text.ts";
import { type Reading, UnreadableFile } from "./draft.ts";
import { ownFormat } from "./formats/own.ts";
import { shopifyFormat } from "./formats/shopify.ts";
import { wooCommerceFormat } from "./formats/woocommerce.ts";
import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS, MAX_ROWS_ABOVE_HEADER } from "./limits.ts";
import { fileMessages } from "./messages.ts";
import { readCsv, type SheetRow } from "./reading/csv.ts";
import { decodeText } from "./reading/decode-text.ts";
import type { NumberStyle } from "./reading/numbers.ts";
import type { Format } from "./reading/table.ts";

/** The first that recognises a header reads the file. */
const FORMATS: Format[] = [shopifyFormat, wooCommerceFormat, ownFormat];

interface Header {
  row: SheetRow;
  format: Format;
  knownColumns: number;
}

/** What a file says, without looking at the store. Throws UnreadableFile. */
export function readProducts(file: Uint8Array, style: NumberStyle): Reading {
  if (file.length > MAX_IMPORT_BYTES) throw new UnreadableFile(fileMessages.tooLarge);
  const all = readCsv(decodeText(file), (rows) => findHeader(rows)?.knownColumns ?? 0);
  const found = findHeader(all);
  if (!found) throw new UnreadableFile(fileMessages.noHeader);

  const header = found.row;
  // Lists pasted one under another repeat their header.
  const isHeader = ({ cells }: SheetRow): boolean =>
    header.cells.every((cell, place) => cell === cells[place]);
  const rows = all.filter((row) => row.number > header.number && !isHeader(row));
  if (rows.length === 0) throw new UnreadableFile(fileMessages.noRows);
  if (rows.length > MAX_IMPORT_ROWS) throw new UnreadableFile(fileMessages.tooManyRows);
  return found.format.read({ header, rows, style });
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
