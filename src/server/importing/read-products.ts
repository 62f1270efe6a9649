import { MAX_IMPORT_BYTES } from "#domain/imports.ts";
import { fold } from "#domain/text.ts";
import { type Reading, UnreadableFile } from "./draft.ts";
import { ownFormat } from "./formats/own.ts";
import { shopifyFormat } from "./formats/shopify.ts";
import { wooCommerceFormat } from "./formats/woocommerce.ts";
import { fileMessages } from "./messages.ts";
import type { Watcher } from "./pace.ts";
import { readCsv, type SheetRow } from "./reading/csv.ts";
import { decodeText } from "./reading/decode-text.ts";
import { type Gathered, type Header, RowGatherer } from "./reading/gather-rows.ts";
import type { NumberStyle } from "./reading/numbers.ts";
import type { Format } from "./reading/table.ts";
import { tidyLine } from "./reading/values.ts";
import { workbookMessages } from "./xlsx/messages.ts";
import { isWorkbook, type NamedSheet, readWorkbook } from "./xlsx/read-workbook.ts";

/** The first that recognises a header reads the file. */
const FORMATS: Format[] = [shopifyFormat, wooCommerceFormat, ownFormat];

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
  const newGatherer = (): RowGatherer => new RowGatherer((rows) => findHeader(rows, style));
  const scoreHeader = (rows: SheetRow[]): number => knownColumns(findHeader(rows, style));
  const sheet = isWorkbook(file)
    ? await chooseSheet(file, newGatherer, options)
    : (await readCsv(await decodeText(file), scoreHeader, newGatherer, watch)).finish();
  if (!sheet) throw new UnreadableFile(fileMessages.noHeader);
  if (sheet.count === 0) throw new UnreadableFile(fileMessages.noRows);
  return sheet.format.read({ ...sheet, style, watch });
}

/** The sheet that was named, or the only one with products. */
async function chooseSheet(
  file: Uint8Array,
  newGatherer: () => RowGatherer,
  { sheet: wanted, watch }: ReadOptions,
): Promise<Gathered | undefined> {
  const sheets = await readWorkbook(file, watch);
  const gather = async (sheet: NamedSheet): Promise<Gathered | undefined> => {
    const gatherer = newGatherer();
    await sheet.readInto(gatherer);
    return gatherer.finish();
  };
  if (wanted !== undefined) {
    const named = sheets.find(({ name }) => tidyLine(name).toLowerCase() === tidyLine(wanted).toLowerCase());
    if (named) return gather(named);
    const names = sheets.map(({ name }) => name);
    throw new UnreadableFile(workbookMessages.noSuchSheet(wanted, names), {}, names);
  }
  const names: string[] = [];
  let chosen: Gathered | undefined;
  for (const sheet of sheets) {
    const gathered = await gather(sheet);
    if (names.length === 0) chosen = gathered ?? chosen;
    if (gathered?.count) names.push(sheet.name);
  }
  if (names.length > 1) throw new UnreadableFile(workbookMessages.severalSheets(names), {}, names);
  return chosen;
}

function knownColumns(header: Header | undefined): number {
  return new Set(header?.columns.filter(Boolean)).size;
}

/** Of a sheet's first rows, the one that names most columns. */
function findHeader(rows: SheetRow[], style: NumberStyle): Header | undefined {
  let best: Header | undefined;
  for (const row of rows) {
    const headings = row.cells.map(fold);
    const format = FORMATS.find((candidate) => candidate.recognises(headings));
    if (!format || headings.filter(Boolean).length < 2) continue;
    const header = { row, format, columns: headings.map((heading) => format.columnOf(heading, style)) };
    if (knownColumns(header) > knownColumns(best)) best = header;
  }
  return best;
}
