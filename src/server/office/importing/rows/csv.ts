import { pipeline } from "node:stream/promises";
import { CsvError, type Options, parse } from "csv-parse";
import { giveWay } from "#server/platform/give-way.ts";
import { UnreadableFile } from "../common/draft.ts";
import {
  MAX_CELL_LENGTH,
  MAX_IMPORT_COLUMNS,
  MAX_IMPORT_ROWS,
  MAX_ROWS_ABOVE_HEADER,
} from "../common/limits.ts";
import { fileMessages } from "../common/messages.ts";
import type { Watcher } from "../common/pace.ts";

/** A workbook says which cells are not text. */
export type CellKind = "number" | "error" | "uncalculated";

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
  kinds?: (CellKind | undefined)[];
}

const DELIMITERS = [",", ";", "\t", "|"];
/** Comes along with a table that is copied from a chat. */
const CODE_FENCE = "```";
const HEAD_LENGTH = 256 * 1024;
const CHUNK_BYTES = 32 * 1024;
const MAX_ROWS_WITH_EMPTY = 3 * MAX_IMPORT_ROWS;

/** Takes the rows that are not empty, one by one. */
export interface RowTaker {
  add(row: SheetRow): void;
}

/** Splits by the delimiter that makes the best header of the first rows. A second try starts with a new taker. */
export async function readCsv<Taker extends RowTaker>(
  file: string,
  scoreHeader: (rows: SheetRow[]) => number,
  newTaker: () => Taker,
  watch?: Watcher,
): Promise<Taker> {
  const text = withoutEmptyTail(file);
  const delimiter = await findDelimiter(text.slice(0, HEAD_LENGTH), scoreHeader);

  let taker = newTaker();
  const strictFailure = await split(
    text,
    { delimiter, trim: delimiter !== "\t" },
    (row) => taker.add(row),
    watch,
  );
  if (!strictFailure) return taker;
  if (strictFailure.remark.cause !== fileMessages.brokenQuotes) throw strictFailure;

  // People type inches and brands with bare quotes. That is harmless unless one swallows the next rows.
  taker = newTaker();
  const addUnlessSwallowing = (row: SheetRow): void => {
    if (row.cells.some((cell) => /^".*[\r\n]/.test(cell)))
      throw new UnreadableFile(fileMessages.brokenQuotes, { row: row.number });
    taker.add(row);
  };
  const failure = await split(text, { delimiter, relax_quotes: true }, addUnlessSwallowing, watch);
  if (failure) throw failure;
  return taker;
}

async function findDelimiter(head: string, scoreHeader: (rows: SheetRow[]) => number): Promise<string> {
  let best = { delimiter: "", score: 0 };
  let refusal = new UnreadableFile(fileMessages.noHeader);
  for (const delimiter of DELIMITERS) {
    const rows: SheetRow[] = [];
    const failure = await split(head, { delimiter, relax_quotes: true }, (row) => {
      if (rows.push(row) > MAX_ROWS_ABOVE_HEADER) throw new UnreadableFile(fileMessages.tooManyRows);
    });
    if (failure?.remark.cause === fileMessages.tooManyColumns) refusal = failure;
    const score = scoreHeader(rows);
    if (score > best.score) best = { delimiter, score };
  }
  if (best.score === 0) throw refusal;
  return best.delimiter;
}

/** A spreadsheet can save a million empty rows under the last product, and parsing them is slow. */
function withoutEmptyTail(text: string): string {
  const padding = `${DELIMITERS.join("")} \r\n`;
  let end = text.length;
  for (let place = end - 1; place >= 0 && padding.includes(text.charAt(place)); place--) {
    if (text[place] === "\n" || text[place] === "\r") end = place;
  }
  return text.slice(0, end);
}

async function* chunksOf(text: string, watch?: Watcher): AsyncGenerator<Buffer> {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; done += CHUNK_BYTES) {
    await watch?.({ stage: "opening", done, total: bytes.length });
    await giveWay();
    yield bytes.subarray(done, done + CHUNK_BYTES);
  }
}

/** Gives back what stopped the parsing, if anything did. */
async function split(
  text: string,
  options: Options,
  onRow: (row: SheetRow) => void,
  watch?: Watcher,
): Promise<UnreadableFile | undefined> {
  let number = 0;
  const keep = (cells: string[], { empty_lines }: { empty_lines: number }): null => {
    number++;
    if (cells.length > MAX_IMPORT_COLUMNS)
      throw new UnreadableFile(fileMessages.tooManyColumns, { row: number });
    const width = cells.findLastIndex((cell) => cell.trim() !== "") + 1;
    // Only among commas does an empty last cell tell anything: a decimal comma may have pushed it there.
    if (options.delimiter !== ",") cells.length = width;
    if (width > 0 && !(width === 1 && cells[0] === CODE_FENCE))
      onRow({ number: number + empty_lines, cells });
    if (number > MAX_ROWS_WITH_EMPTY) throw new UnreadableFile(fileMessages.tooManyRows);
    return null;
  };
  try {
    const parser = parse({
      ...options,
      record_delimiter: ["\r\r\n", "\r\n", "\n", "\r"],
      relax_column_count: true,
      skip_empty_lines: true,
      max_record_size: 5 * MAX_CELL_LENGTH,
      // Past this many, the rest of the row is one cell, which keeps a row of bare commas out of memory.
      ignore_last_delimiters: MAX_IMPORT_COLUMNS + 1,
      on_record: keep,
    });
    await pipeline(chunksOf(text, watch), parser.resume());
    return undefined;
  } catch (error) {
    if (error instanceof UnreadableFile) return error;
    if (!(error instanceof CsvError)) throw error;
    const cause = error.code === "CSV_MAX_RECORD_SIZE" ? fileMessages.rowTooLong : fileMessages.brokenQuotes;
    return new UnreadableFile(cause, { row: number + Number(error.empty_lines) + 1 });
  }
}
