import { MAX_DESCRIPTION_LENGTH, MAX_TITLE_LENGTH } from "#domain/catalog/product-limits.ts";
import { ONE } from "#domain/catalog/quantity.ts";
import type { Localized } from "#domain/text/language.ts";
import { fold } from "#domain/text/text.ts";
import { foldLevels } from "../cells/category-path.ts";
import { htmlToText } from "../cells/html-to-text.ts";
import { offeredIn } from "../cells/list-cells.ts";
import { readSku } from "../cells/values.ts";
import { hasCell, hasHeading, type Sample } from "../columns/evidence.ts";
import { exactly } from "../columns/vocabulary.ts";
import type { ProductDraft } from "../common/draft.ts";
import { cellMessages } from "../common/messages.ts";
import { paced } from "../common/pace.ts";
import type { SheetRow } from "../rows/csv.ts";
import { listFormat } from "./list.ts";
import { sharedMessages, wooMessages } from "./messages.ts";
import { type Format, Table } from "./table.ts";
import type { ForeignOption } from "./variants.ts";
import { asVariant } from "./variants.ts";
import * as woo from "./woocommerce-cells.ts";

type WooTable = Table<woo.WooColumn>;

const SOLD_TYPES = ["", "simple", "variation"];
const TYPES = /^(simple|variable|variation|grouped|external)\b/;

const columnsOf = (all: Sample[]): (woo.WooColumn | undefined)[] =>
  all.map(({ heading }) => woo.wooColumnOf(heading.folded));

function countKnown(format: Format, all: Sample[]): number {
  return all.filter((sample) => format.meaningsOf(sample, all).some(({ column }) => column !== "cost"))
    .length;
}

export const wooCommerceFormat: Format = {
  program: "WooCommerce",
  choosable: {
    name: "name",
    price: "price",
    stock: "stock",
    sku: "sku",
    barcode: "barcode",
    category: "categories",
    published: "published",
    images: "images",
    short_description: "short_description",
    full_description: "description",
    sale_price: "sale_price",
    sale_starts: "sale_starts",
    sale_ends: "sale_ends",
    free: "free",
  },

  meaningsOf({ heading: { folded } }, all) {
    // Alone, "Existencias" is the store's own heading for the count.
    const isCount =
      folded === "existencias" && !columnsOf(all).some((column) => column === "stock" || column === "type");
    return exactly(isCount ? "stock" : woo.wooColumnOf(folded));
  },

  recognises(all) {
    const columns = columnsOf(all);
    if (hasHeading(all, /^(price|precio)$/) || !(columns.includes("sku") || columns.includes("name")))
      return false;
    if (columns.includes("visibility") || columns.includes("parent")) return true;
    const [type, inStock] = [all[columns.indexOf("type")], all[columns.indexOf("in_stock")]];
    const saysInStock =
      inStock !== undefined && (columns.includes("stock") || !hasHeading(all, /^existencias$/));
    if (!saysInStock && !columns.includes("price") && !(type && columns.includes("id"))) return false;
    if (type?.cells.length) return hasCell(type, TYPES);
    // Anyone may head a list "Precio normal" or "En stock".
    if (saysInStock && inStock.cells.some((cell) => Number(cell) > 1)) return false;
    return countKnown(wooCommerceFormat, all) >= countKnown(listFormat, all);
  },

  async read(sheet) {
    const columns = sheet.header.columns as (woo.WooColumn | undefined)[];
    const table = await Table.open<woo.WooColumn>(sheet, columns.includes("type"));
    const options = columns.flatMap((column) => (column?.startsWith("option") ? [column] : [])).sort();
    // A real export has dozens of columns that mean nothing here. One typed by hand has no type.
    if (!columns.includes("type")) table.warnOfUnreadColumns();

    const families = new Map<SheetRow, SheetRow[]>();
    const parents = new Map<string, SheetRow>();
    for await (const row of paced(table.rows)) {
      if (typeOf(table, row) !== "variable") continue;
      families.set(row, []);
      for (const key of [table.cell(row, "sku"), `id:${table.cell(row, "id")}`]) {
        if (key) parents.set(key.toLowerCase(), row);
      }
    }

    const { drafts, warnings } = table.reading;
    for await (const row of paced(table.rows, "reading", sheet.watch)) {
      const type = typeOf(table, row);
      if (type === "variable" || isSkipped(table, row, type)) continue;
      const parent = type === "variation" && parents.get(table.cell(row, "parent")?.toLowerCase() ?? "");
      if (parent) families.get(parent)?.push(row);
      else if (type !== "variation") drafts.push(readRow(table, row));
      else {
        warnings.push(table.remark(row, "parent", wooMessages.noParent));
        drafts.push(readOrphan(table, row, options));
      }
    }
    for await (const [parent, variations] of paced([...families])) {
      if (variations.length === 0) skip(table, parent, wooMessages.noVariations);
      else drafts.push(...readFamily(table, parent, variations, options));
    }
    drafts.sort((a, b) => a.row - b.row);
    return table.reading;
  },
};

function typeOf(table: WooTable, row: SheetRow): string {
  return fold(table.cell(row, "type") ?? "")
    .replace(/downloadable|virtual/g, "")
    .trim();
}

function skip(table: WooTable, row: SheetRow, cause: Localized): void {
  const value = table.cell(row, "name") || table.cell(row, "sku");
  table.reading.skipped.push({ row: row.number, value, cause });
}

function isSkipped(table: WooTable, row: SheetRow, type: string): boolean {
  if (type === "grouped" || type === "external") skip(table, row, wooMessages[type]);
  else if (!SOLD_TYPES.includes(type))
    table.reading.skipped.push(table.remark(row, "type", wooMessages.otherType));
  else if (table.cell(row, "price") === "") skip(table, row, sharedMessages.noPrice);
  else return false;
  return true;
}

function readRow(table: WooTable, row: SheetRow): ProductDraft {
  const id = table.read(row, "id", readSku)?.replace(/[.,]0$/, "");
  const count = table.read(row, "stock", woo.readWooStock);
  const isHidden = fold(table.cell(row, "visibility") ?? "") === "hidden";
  return {
    row: row.number,
    sku: table.read(row, "sku", readSku) || undefined,
    barcode: table.readBarcode(row),
    foreignId: id ? `woocommerce:${id}` : undefined,
    name: { es: table.read(row, "name", woo.readWooTitle) || undefined },
    shortDescription: { es: table.read(row, "short_description", woo.readWooDescription) },
    fullDescription: { es: table.read(row, "description", woo.readWooDescription) },
    ...foldLevels(table.read(row, "categories", woo.readWooCategory)),
    ...table.readPrices(row),
    isFree: table.readFree(row),
    stock: table.read(row, "in_stock", woo.readWooInStock) === false ? 0 : count,
    maxPerOrder: offeredIn(table.cell(row, "sold_individually") ?? "") ? ONE : undefined,
    pictures: table.readPictures(row, "images"),
    isPublished: !isHidden && table.read(row, "published", woo.readWooPublished),
    isRefused: table.isRefused(row),
  };
}

function readOptions(table: WooTable, row: SheetRow, columns: woo.WooColumn[]): ForeignOption[] {
  return columns.flatMap((column) => {
    const value = table.read(row, column, woo.readWooTitle);
    const label = table.cell(row, column.replace("option", "label") as woo.WooColumn);
    return value ? { name: label && htmlToText(label.slice(0, MAX_TITLE_LENGTH)), value } : [];
  });
}

/** A variation without its parent inherits nothing, so an earlier import's values stay. */
function readOrphan(table: WooTable, row: SheetRow, optionColumns: woo.WooColumn[]): ProductDraft {
  const own = readRow(table, row);
  const name = own.name.es;
  const options = readOptions(table, row, optionColumns)
    .map(({ value }) => value)
    .filter((option) => !name?.includes(option));
  return {
    ...own,
    name: { es: name && table.nameWithOptions(row, name, options) },
    shortDescription: {},
    fullDescription: { es: own.fullDescription.es || undefined },
    category: {},
    stock: own.stock ?? undefined,
    pictures: own.pictures?.length ? own.pictures : undefined,
    isPublished: own.isPublished === false ? false : undefined,
    isRefused: table.isRefused(row),
  };
}

function readFamily(
  table: WooTable,
  parentRow: SheetRow,
  rows: SheetRow[],
  optionColumns: woo.WooColumn[],
): ProductDraft[] {
  const parent = readRow(table, parentRow);
  const variations = rows.map((row): ProductDraft => {
    const own = readRow(table, row);
    const options = readOptions(table, row, optionColumns);
    // WooCommerce leaves the options out of some variations' names, so the name is always built anew.
    const base = options.length > 0 ? (parent.name.es ?? own.name.es) : (own.name.es ?? parent.name.es);
    const descriptions = new Set([parent.fullDescription.es, own.fullDescription.es].filter(Boolean));
    const description = [...descriptions].join("\n\n");
    if (description.length > MAX_DESCRIPTION_LENGTH)
      table.refuse(row, "description", cellMessages.tooLong(MAX_DESCRIPTION_LENGTH));
    if (parent.isRefused) table.refuse(row, "parent", sharedMessages.refusedParent(parent.row));
    return {
      ...own,
      name: {
        es:
          base &&
          table.nameWithOptions(
            row,
            base,
            options.map(({ value }) => value),
          ),
      },
      ...asVariant(String(parent.row), parent.name.es, options),
      maxPerOrder: own.maxPerOrder ?? parent.maxPerOrder,
      shortDescription: { es: own.shortDescription.es || parent.shortDescription.es },
      fullDescription: { es: description || own.fullDescription.es },
      category: parent.category,
      subcategory: parent.subcategory,
      pictures: own.pictures?.length ? own.pictures : parent.pictures,
      isPublished: parent.isPublished !== false && (own.isPublished ?? parent.isPublished),
      isRefused: table.isRefused(row),
    };
  });

  // Each variation is counted on its own here. Giving each the parent's whole count would oversell it.
  const sharing = variations.filter(({ stock }) => stock === null);
  const shared = parent.stock;
  if (typeof shared !== "number") return variations;
  const units = Math.floor(shared / ONE);
  for (const [index, variation] of sharing.entries()) {
    variation.stock = ONE * (Math.floor(units / sharing.length) + Number(index < units % sharing.length));
  }
  if (shared > 0 && sharing.length > 1) {
    table.reading.warnings.push(table.remark(parentRow, "stock", wooMessages.sharedStock(sharing.length)));
  }
  return variations;
}
