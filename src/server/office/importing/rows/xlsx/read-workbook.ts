import { UnreadableFile } from "../../common/draft.ts";
import { CELL_WEIGHT, MAX_TEXT_WEIGHT } from "../../common/limits.ts";
import { fileMessages } from "../../common/messages.ts";
import type { Watcher } from "../../common/pace.ts";
import type { RowTaker } from "../csv.ts";
import { type Archive, openArchive, requireFew } from "./archive.ts";
import { EPOCHS, type NumberFormat, numberFormat, unescapeText } from "./cells.ts";
import { workbookMessages } from "./messages.ts";
import { readSheet, textCollector } from "./read-sheet.ts";
import { pathOf, readRelationships } from "./relationships.ts";

const ZIP = "504b0304";
/** The container of .xls files, and of workbooks with a password. */
const OLD_EXCEL = "d0cf11e0";
/** Where the workbook is looked for in a package that does not say. */
const USUAL_PATH = "xl/workbook.xml";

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
  const path = pathOf("officeDocument", await readRelationships(archive, "")) ?? USUAL_PATH;
  // The binary kind, XLSB, has the same parts, but not in XML.
  if (path.endsWith(".bin")) throw new UnreadableFile(workbookMessages.otherZip);
  if (!archive.has(path)) {
    if (archive.has("_rels/.rels")) throw new UnreadableFile(workbookMessages.damaged);
    throw new UnreadableFile(workbookMessages[archive.has("content.xml") ? "openDocument" : "otherZip"]);
  }
  const { epoch, tabs } = await readContents(archive, path);
  const parts = await readRelationships(archive, path);
  const partById = new Map(parts.map((part) => [part.id, part]));
  const book = {
    epoch,
    strings: await readSharedStrings(archive, pathOf("sharedStrings", parts)),
    formats: await readFormats(archive, pathOf("styles", parts)),
  };
  return tabs.flatMap(({ name, id }): NamedSheet[] => {
    const part = partById.get(id);
    if (!part) throw new UnreadableFile(workbookMessages.damaged);
    // A chart can have a tab of its own.
    if (part.kind !== "worksheet") return [];
    return [{ name, readInto: (taker) => readSheet(archive, part.path, book, taker, watch) }];
  });
}

interface Contents {
  epoch: number;
  /** The visible tabs, each with the id of its relationship. */
  tabs: { name: string; id: string | undefined }[];
}

async function readContents(archive: Archive, path: string): Promise<Contents> {
  const contents: Contents = { epoch: EPOCHS[1900], tabs: [] };
  let root: string | undefined;
  await archive.read(path, {
    open(tag, attributes) {
      root ??= tag;
      // A Word document is packed the same way.
      if (root !== "workbook") throw new UnreadableFile(workbookMessages.otherZip);
      if (tag === "workbookPr" && ["1", "true"].includes(attributes.date1904 ?? ""))
        contents.epoch = EPOCHS[1904];
      if (tag !== "sheet" || (attributes.state ?? "visible") !== "visible") return;
      const id = Object.entries(attributes).find(([name]) => name.endsWith(":id"))?.[1];
      requireFew(contents.tabs.push({ name: attributes.name ?? "", id }));
    },
  });
  return contents;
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

/** The number formats, by a cell's style number. */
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
