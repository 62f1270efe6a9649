import { MAX_IMPORT_BYTES } from "#domain/catalog/imports.ts";
import type { NumberStyle } from "../cells/numbers.ts";
import { tidyLine } from "../cells/values.ts";
import { columnMessages } from "../columns/messages.ts";
import { type Reading, UnclearColumns, UnreadableFile } from "../common/draft.ts";
import { fileMessages } from "../common/messages.ts";
import type { Watcher } from "../common/pace.ts";
import type { Header, Sheet } from "../formats/table.ts";
import { readCsv, type SheetRow } from "../rows/csv.ts";
import { decodeText } from "../rows/decode-text.ts";
import { workbookMessages } from "../rows/xlsx/messages.ts";
import { isWorkbook, type NamedSheet, readWorkbook } from "../rows/xlsx/read-workbook.ts";
import { type ColumnOptions, findHeader } from "./find-header.ts";
import { type Gathered, RowGatherer } from "./gather-rows.ts";
import { withHeaderInOneRow } from "./two-row-header.ts";
import { understandHeader } from "./understand.ts";

export interface ReadOptions extends ColumnOptions, Pick<Sheet, "loadProductKeys"> {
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
  const { watch, loadProductKeys } = options;
  const { code } = style.currency;
  const headerIn = (first: SheetRow[], sheetName?: string): Header | undefined => {
    const rows = withHeaderInOneRow(first);
    const found = findHeader(rows, code, options);
    return found && understandHeader(found, rows, code, { ...options, sheetName });
  };
  const newGatherer = (sheetName?: string): RowGatherer =>
    new RowGatherer((rows) => headerIn(rows, sheetName));
  const scoreHeader = (rows: SheetRow[]): number =>
    findHeader(withHeaderInOneRow(rows), code, options)?.score ?? 0;
  const sheet = isWorkbook(file)
    ? await chooseSheet(file, newGatherer, options)
    : (await readCsv(await decodeText(file), scoreHeader, newGatherer, watch)).finish();
  if (!sheet) throw new UnreadableFile(fileMessages.noHeader);
  const { format, layout, problem, unread } = sheet.header;
  if (sheet.count === 0) throw new UnreadableFile(fileMessages.noRows);
  if (!problem) return format.read({ ...sheet, style, watch, loadProductKeys });
  const warnings = unread.filter(({ cause }) => cause !== columnMessages.unknown && cause !== problem.cause);
  throw new UnclearColumns(problem, layout, warnings);
}

/** The sheet that was named, or the only one with products. */
async function chooseSheet(
  file: Uint8Array,
  newGatherer: (sheetName: string) => RowGatherer,
  { sheet: wanted, watch }: ReadOptions,
): Promise<Gathered | undefined> {
  const sheets = await readWorkbook(file, watch);
  const gather = async (sheet: NamedSheet): Promise<Gathered | undefined> => {
    const gatherer = newGatherer(sheet.name);
    await sheet.readInto(gatherer);
    return gatherer.finish();
  };
  if (wanted !== undefined) {
    const named = sheets.find(({ name }) => tidyLine(name).toLowerCase() === tidyLine(wanted).toLowerCase());
    if (named) return gather(named);
    const names = sheets.map(({ name }) => name);
    throw new UnreadableFile(workbookMessages.noSuchSheet(wanted, names), {}, names);
  }
  // A sheet whose columns are understood comes before any other table, and that before an empty one.
  let best: { names: string[]; sheet?: Gathered; rank: number } = { names: [], rank: 0 };
  for (const sheet of sheets) {
    const gathered = await gather(sheet);
    const rank = rankOf(gathered);
    if (rank > best.rank) best = { names: [], sheet: gathered, rank };
    if (rank === best.rank && gathered?.count) best.names.push(sheet.name);
  }
  const { names } = best;
  if (names.length > 1) throw new UnreadableFile(workbookMessages.severalSheets(names), {}, names);
  return best.sheet;
}

function rankOf(sheet: Gathered | undefined): number {
  if (!sheet?.count) return sheet ? 1 : 0;
  const { problem, isMisaddressed } = sheet.header;
  if (isMisaddressed) return 2;
  return problem ? 3 : 4;
}
