import { posix } from "node:path";
import { UnreadableFile } from "../draft.ts";
import { CELL_WEIGHT, MAX_TEXT_WEIGHT } from "../limits.ts";
import { fileMessages } from "../messages.ts";
import type { Watcher } from "../pace.ts";
import type { RowTaker } from "../reading/csv.ts";
import { type Archive, openArchive } from "./archive.ts";
import { EPOCHS, type NumberFormat, numberFormat, unescapeText } from "./cells.ts";
import { workbookMessages } from "./messages.ts";
import { readSheet, textCollector } from "./read-sheet.ts";

const ZIP = "504b0304";
/** The container of .xls files, and of workbooks with a password. */
const OLD_EXCEL = "d0cf11e0";
const WORKBOOK = "xl/workbook.xml";
/** Of parts, sheets or cell styles. Excel stops at 65,490 styles. */
const MAX_LISTED = 200_000;

function requireFew(count: number): void {
  if (count > MAX_LISTED) throw new UnreadableFile(workbookMessages.damaged);
}

export function isWorkbook(file: Uint8Array): boolean {
  const signature = Buffer.from(file.subarray(0, 4)).toString("hex");
  if (signature === OLD_EXCEL) throw new UnreadableFile(workbookMessages.oldExcel);
  return signature === ZIP;
}

export interface NamedSheet {
  name: string;
  readInto(taker: RowTaker): Promise<void>;
}

/** The sheets that are not hidden. */
export async function readWorkbook(file: Uint8Array, watch?: Watcher): Promise<NamedSheet[]> {
  const archive = await openArchive(file);
  if (!archive.has(WORKBOOK)) {
    throw new UnreadableFile(workbookMessages[archive.has("content.xml") ? "openDocument" : "otherZip"]);
  }
  const parts: { id?: string; kind: string; path: string }[] = [];
  await archive.read("xl/_rels/workbook.xml.rels", {
    open(_, { Id, Type = "", Target = "" }) {
      parts.push({ id: Id, kind: posix.basename(Type), path: posix.resolve("/xl", Target).slice(1) });
      requireFew(parts.length);
    },
  });

  let epoch = EPOCHS[1900];
  const pathById = new Map(
    parts.filter(({ kind }) => kind === "worksheet").map(({ id, path }) => [id, path]),
  );
  const sheets: { name: string; path: string }[] = [];
  await archive.read(WORKBOOK, {
    open(tag, attributes) {
      if (tag === "workbookPr" && ["1", "true"].includes(attributes.date1904 ?? "")) epoch = EPOCHS[1904];
      if (tag !== "sheet" || (attributes.state ?? "visible") !== "visible") return;
      const path = pathById.get(Object.entries(attributes).find(([name]) => name.endsWith(":id"))?.[1]);
      if (path) sheets.push({ name: attributes.name ?? "", path });
      requireFew(sheets.length);
    },
  });

  const pathOf = (wanted: string): string | undefined => parts.find(({ kind }) => kind === wanted)?.path;
  const book = {
    epoch,
    strings: await readSharedStrings(archive, pathOf("sharedStrings")),
    formats: await readFormats(archive, pathOf("styles")),
  };
  return sheets.map(({ name, path }) => ({
    name,
    readInto: (taker) => readSheet(archive, path, book, taker, watch),
  }));
}

async function readSharedStrings(archive: Archive, path: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  if (!path || !archive.has(path)) return strings;
  const collector = textCollector();
  let weight = 0;
  await archive.read(path, {
    ...collector,
    close(tag) {
      collector.close(tag);
      if (tag !== "si") return;
      const text = unescapeText(collector.take());
      weight += CELL_WEIGHT + text.length;
      if (weight > MAX_TEXT_WEIGHT) throw new UnreadableFile(fileMessages.tooMuchText);
      strings.push(text);
    },
  });
  return strings;
}

/** By a cell's style number. */
async function readFormats(archive: Archive, path: string | undefined): Promise<NumberFormat[]> {
  const formats: NumberFormat[] = [];
  if (!path || !archive.has(path)) return formats;
  const codes = new Map<string | undefined, string | undefined>();
  let isInCellStyles = false;
  await archive.read(path, {
    open(tag, { numFmtId, formatCode }) {
      if (tag === "numFmt") codes.set(numFmtId, formatCode);
      if (tag === "cellXfs") isInCellStyles = true;
      if (tag === "xf" && isInCellStyles) formats.push(numberFormat(Number(numFmtId), codes.get(numFmtId)));
      requireFew(formats.length + codes.size);
    },
    close(tag) {
      if (tag === "cellXfs") isInCellStyles = false;
    },
  });
  return formats;
}
