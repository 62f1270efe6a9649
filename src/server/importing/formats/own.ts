import { fold, uniqueSlug } from "#domain/text.ts";
import type { ProductDraft } from "../draft.ts";
import { paced } from "../pace.ts";
import type { SheetRow } from "../reading/csv.ts";
import { type NumberStyle, readStock } from "../reading/numbers.ts";
import { columnFinder, type Format, Table } from "../reading/table.ts";
import { readAddresses, readDescription, readSku, readTitle, readYesOrNo } from "../reading/values.ts";
import { OWN_COLUMN_NAMES, OWN_COLUMNS, type OwnColumn } from "./own-columns.ts";

const byAlias = columnFinder(OWN_COLUMNS);
const byName = new Map(OWN_COLUMN_NAMES.map((column) => [fold(column), column]));

function columnOf(heading: string): OwnColumn | undefined {
  return byName.get(heading) ?? byAlias(heading);
}

/** "Precio (USD)" is the price only in a store whose main currency that is. */
function columnInStore(heading: string, { currency }: NumberStyle): OwnColumn | undefined {
  return columnOf(heading.replace(` ${fold(currency.code)}`, ""));
}

export const ownFormat: Format = {
  columnOf: columnInStore,

  recognises(headings) {
    return headings.some((heading) => ["sku", "slug", "name"].includes(columnOf(heading) ?? ""));
  },

  async read(sheet) {
    const table = await Table.open(sheet, (heading) => columnInStore(heading, sheet.style));
    const { reading } = table;
    reading.headings.slug = table.heading("slug");
    for await (const row of paced(table.rows, "reading", sheet.watch))
      reading.drafts.push(readRow(table, row));
    table.warnOfUnreadColumns();
    return reading;
  },
};

function readSlug(cell: string): string {
  const slug = readTitle(cell);
  return /^(?!\d+$)[a-z0-9]+(-[a-z0-9]+)*$/.test(slug) ? slug : slug && uniqueSlug(slug, new Set());
}

function readOptionalYesOrNo(cell: string): boolean | undefined {
  return cell ? readYesOrNo(cell) : undefined;
}

function readRow(table: Table<OwnColumn>, row: SheetRow): ProductDraft {
  const read = <Value>(column: OwnColumn, parse: (cell: string) => Value): Value | undefined =>
    table.read(row, column, parse);
  return {
    row: row.number,
    sku: read("sku", readSku) || undefined,
    slug: read("slug", readSlug) || undefined,
    name: { es: read("name", readTitle) || undefined, en: read("name_en", readTitle) },
    category: { es: read("category", readTitle), en: read("category_en", readTitle) },
    ...table.readPrices(row),
    stock: table.read(row, "stock", (cell, style) => (cell ? readStock(cell, style) : null)),
    // Unchecked: a stamp that was spoiled counts as none, and must not cost its row.
    stamp: table.cell(row, "stock_stamp")?.toLowerCase(),
    isFree: read("free", readOptionalYesOrNo),
    shortDescription: {
      es: read("short_description", readDescription),
      en: read("short_description_en", readDescription),
    },
    fullDescription: {
      es: read("full_description", readDescription),
      en: read("full_description_en", readDescription),
    },
    pictures: read("images", readAddresses),
    isPublished: read("published", readOptionalYesOrNo),
    isRefused: table.isRefused(row),
  };
}
