import { fold } from "#domain/text/text.ts";
import { splitPath, withLevels } from "../cells/category-path.ts";
import { htmlToText } from "../cells/html-to-text.ts";
import { offeredIn } from "../cells/list-cells.ts";
import { readTitle, tidyLine } from "../cells/values.ts";
import { COST_HEADINGS } from "../columns/costs.ts";
import { hasCell, hasHeading, names, words, yesOrNo } from "../columns/evidence.ts";
import { ownColumnOf } from "../columns/own-columns.ts";
import type { GoodsDraft } from "../common/draft.ts";
import { paced } from "../common/pace.ts";
import type { SheetRow } from "../rows/csv.ts";
import { listColumns } from "./list.ts";
import { readListRow } from "./list-row.ts";
import { type Format, Table } from "./table.ts";
import type { ForeignOption } from "./variants.ts";
import { asVariant } from "./variants.ts";

const TELLTALE =
  /^(referencia interna|internal reference|default code|lst price|categ id|qty available|sale ok|cantidad (a la|a|en) mano|cantidad (pronosticada|prevista)|forecast(ed)? quantity|can be sold|puede ser vendido|se puede vender|categoria del? (tpv|pdv)|(point of sale|pos) category)$/;
/** The categories that every Odoo starts with. */
const ROOTS = /^(all|todos?|todas)$/;
const DEFAULTS = /^(all|todos?|todas|saleable|vendibles?|se puede vender|en venta)$/;
const UNCOUNTED_TYPES = /^(servic(e|io)|consum[ai]ble|combo)$/;

/** "All / Saleable / Drinks / Beer" is Beer under Drinks, and "All" is none. */
function ownLevels(path: string): string[] {
  return path.split(" / ").flatMap((level) => (DEFAULTS.test(fold(level)) ? [] : level.trim() || []));
}

/** Odoo's products, under their labels or their technical names. */
export const odooFormat: Format = {
  program: "Odoo",
  ...listColumns([
    ["name", "nombre, name", names],
    ["name", "nombre mostrado, nombre para mostrar, nombre en pantalla, display name", names],
    ["sku", "referencia interna, internal reference, default code"],
    ["price", "lst price"],
    ["price", "sales price, list price, public price, precio de venta, precio público"],
    [
      "stock",
      "cantidad a mano, cantidad en mano, cantidad real, quantity on hand, on hand, a mano, qty available",
    ],
    [
      "category",
      "categoría del sitio web, categorías de comercio electrónico, website product category, ecommerce categories, public categ ids",
      words,
    ],
    [
      "category",
      "categoría del tpv, categoría del pdv, categoría de punto de venta, point of sale category, pos category, pos categ id",
      words,
    ],
    [
      "category",
      "categoría de producto, categoría interna, product category, internal category, categ id, categ id name, categ id complete name, categoría de producto nombre, product category name",
      words,
    ],
    ["published", "puede ser vendido, se puede vender, puede venderse, can be sold, sale ok", yesOrNo],
    [
      "published",
      "ventas, sales",
      (sample, all) => sample.heading.folded.endsWith("s") && yesOrNo(sample, all),
    ],
    ["published", "activo, active", yesOrNo],
    ["published", "está publicado, is published, website published", yesOrNo],
    ["short_description", "descripción de ventas, sales description, description sale"],
    [
      "variant",
      "valores de variante, variant values, valores de atributo, attribute values, product template variant value ids, product template attribute value ids",
    ],
    ["cost", COST_HEADINGS],
    ["trait", "uom id, uom id name", words],
    ["tracked", "track inventory, rastrear inventario, seguimiento de inventario, is storable"],
    [
      "type",
      "tipo de producto, product type, tipo, type, detailed type",
      (sample) => hasCell(sample, /^(consu|servic|product|storable|stockable|almacenable|goods|bien)/),
    ],
  ]),

  recognises: (all) =>
    hasHeading(all, TELLTALE) ||
    all.some(
      ({ heading, cells }) =>
        heading.text === "list_price" || cells.some((cell) => /^(All|Todos?) \/ /.test(cell)),
    ),

  async read(sheet) {
    const table = await Table.open<string>(sheet, true);
    // Odoo may write false as an empty cell.
    const falseIfEmpty = ["published", "tracked"].filter((column) =>
      table.rows.some((row) => table.cell(row, column) === "True"),
    );
    const hasPaths = ownColumnOf(fold(table.heading("category") ?? "")) === undefined;
    const readRow = readListRow(table, {
      hasLooseStock: true,
      isExported: true,
      isCounted: (row) =>
        offeredIn(table.cell(row, "tracked") ?? "") !== false &&
        !UNCOUNTED_TYPES.test(fold(table.cell(row, "type") ?? "")),
      nameOf: (row) => readName(table, row),
    });
    for await (const own of paced(table.rows, "reading", sheet.watch)) {
      // A product's second tax, tag or supplier has a row to itself.
      if (!["sku", "name", "price"].some((column) => table.cell(own, column))) continue;
      const draft = readRow(falseIfEmpty.reduce((row, column) => table.filled(row, column, "False"), own));
      const path = draft.category.es;
      const isPath = path && (hasPaths || ROOTS.test(fold(path.split("/")[0] ?? "")));
      const levels = isPath ? withLevels(draft, ownLevels(path)) : splitPath(draft);
      if (draft.fullDescription.es?.startsWith("<"))
        draft.fullDescription.es = htmlToText(draft.fullDescription.es);
      table.reading.drafts.push({ ...draft, ...levels, ...readVariant(table, own) });
    }
    if (!table.heading("price")) table.warnOfUnreadColumns();
    return table.reading;
  },
};

const hasDisplayNames = (table: Table<string>): boolean =>
  /mostra|pantalla|display/i.test(table.heading("name") ?? "");

/** A display name starts with the code in brackets. */
function ownName(table: Table<string>, cell: string): string {
  return hasDisplayNames(table) ? cell.replace(/^\[[^\]]*\] /, "") : cell;
}

/** A variant's values come as "Color: Red,Size: L". */
function optionsIn(cell = ""): ForeignOption[] {
  return cell
    .split(/,(?=[^,]*:)/)
    .map((text) => ({ name: /^[^:]*(?=:)/.exec(text)?.[0], value: text.replace(/^[^:]*:/, "").trim() }))
    .filter(({ value }) => value);
}

function readName(table: Table<string>, row: SheetRow): string | undefined {
  const name = table.read(row, "name", (cell) => readTitle(ownName(table, cell)));
  const values = optionsIn(table.read(row, "variant", readTitle)).map(({ value }) => value);
  return name && table.nameWithOptions(row, name, hasDisplayNames(table) ? [] : values);
}

/** An export does not say which product a variant is of, other than by its name. A display name ends in its values. */
function readVariant(table: Table<string>, row: SheetRow): GoodsDraft {
  const options = table.isRefused(row) ? [] : optionsIn(tidyLine(table.cell(row, "variant") ?? ""));
  if (options.length === 0) return {};
  const name = tidyLine(ownName(table, table.cell(row, "name") ?? ""));
  const family = hasDisplayNames(table) ? name.replace(/ \([^()]*\)$/, "") : name;
  return asVariant(family, family, options);
}
