import { fold } from "#domain/text/text.ts";
import { splitPath } from "../cells/category-path.ts";
import { htmlToText } from "../cells/html-to-text.ts";
import { offeredIn } from "../cells/list-cells.ts";
import { readTitle, tidyLine } from "../cells/values.ts";
import { COST_HEADINGS } from "../columns/costs.ts";
import { hasHeading } from "../columns/evidence.ts";
import { readHeading } from "../columns/heading.ts";
import { paced } from "../common/pace.ts";
import type { SheetRow } from "../rows/csv.ts";
import { listColumns } from "./list.ts";
import { readListRow } from "./list-row.ts";
import { listMessages, sharedMessages } from "./messages.ts";
import { type Format, Table } from "./table.ts";
import { asVariant } from "./variants.ts";

const OPTIONS = ["option1", "option2", "option3"];
const DEFAULT_PRICE = "default price, precio por defecto, precio predeterminado";

const COLUMNS = listColumns([
  ["handle", "handle"],
  ["sku", "sku, ref"],
  ["price", "precio, price"],
  ["price", DEFAULT_PRICE],
  ["default_price", DEFAULT_PRICE],
  ["stock", "en inventario, in stock, en stock"],
  ["tracked", "track stock, seguir el inventario, seguimiento de inventario, controlar inventario"],
  ...OPTIONS.map((column, index): [string, string] => [
    column,
    `option ${index + 1} value, opción ${index + 1} valor, valor de la opción ${index + 1}`,
  ]),
  ...OPTIONS.map((column, index): [string, string] => [
    `${column}_name`,
    `option ${index + 1} name, opción ${index + 1} nombre, nombre de la opción ${index + 1}`,
  ]),
  ["cost", COST_HEADINGS],
]);

/** Loyverse's till. Price, stock and availability come once for each shop, with its name in brackets. */
export const loyverseFormat: Format = {
  program: "Loyverse",
  choosable: COLUMNS.choosable,

  meaningsOf(sample, all) {
    // A shop can be called anything, even "Mayorista".
    const { bareKey } = readHeading(sample.heading.text.replace(/\[.*\]$/, ""), "");
    return COLUMNS.meaningsOf({ ...sample, heading: { ...sample.heading, bareKey } }, all);
  },

  recognises(all) {
    if (hasHeading(all, /^title$/)) return false;
    if (hasHeading(all, /^handle$/)) return hasHeading(all, /^(name|nombre|ref|track stock)$/);
    const namesShop = all.some(({ heading }) => heading.text.endsWith("]"));
    return (
      namesShop && hasHeading(all, /^(sold by weight|vendido por peso|track stock|seguir el inventario)$/)
    );
  },

  async read(sheet) {
    const table = await Table.open<string>(sheet, true);
    const { reading } = table;
    // Only the first of an item's variants has its name, category and description.
    const items = new Map<string | undefined, SheetRow>();
    for await (const row of paced(table.rows)) {
      const handle = table.cell(row, "handle");
      if (handle && table.cell(row, "name") && !items.has(handle)) items.set(handle, row);
    }
    const itemOf = (row: SheetRow): SheetRow =>
      (!table.cell(row, "name") && items.get(table.cell(row, "handle"))) || row;
    const readRow = readListRow(table, {
      hasLooseStock: true,
      isExported: true,
      isCounted: (row) => offeredIn(table.cell(row, "tracked") ?? "") !== false,
      nameOf(row) {
        const name = table.read(row, "name", readTitle);
        const options = OPTIONS.flatMap((column) => table.read(row, column, readTitle) || []);
        return name && table.nameWithOptions(row, name, options);
      },
    });

    for await (const own of paced(table.rows, "reading", sheet.watch)) {
      // The further parts of a composite item have a row each.
      if (!["sku", "name", "price", ...OPTIONS].some((column) => table.cell(own, column))) continue;
      let row = own;
      for (const column of ["name", "category", "full_description", "tracked"])
        row = table.filled(row, column, table.cell(itemOf(own), column));
      row = table.filled(row, "price", table.cell(row, "default_price"));
      const price = table.cell(row, "price");
      if (price === "" || fold(price ?? "") === "variable") {
        const cause = price ? listMessages.variablePrice : sharedMessages.noPrice;
        reading.skipped.push({ row: row.number, value: table.cell(row, "name"), cause });
        continue;
      }
      const draft = readRow(row);
      draft.fullDescription.es &&= htmlToText(draft.fullDescription.es);
      const item = items.get(table.cell(own, "handle"));
      const options = OPTIONS.map((column) => ({
        name: table.cell(item ?? own, `${column}_name`),
        value: tidyLine(table.cell(own, column) ?? ""),
      })).filter(({ value }) => value);
      if (item && options.length > 0)
        Object.assign(
          draft,
          asVariant(String(item.number), tidyLine(table.cell(item, "name") ?? ""), options),
        );
      reading.drafts.push({ ...draft, ...splitPath(draft) });
    }
    if (!table.heading("price")) table.warnOfUnreadColumns();
    return reading;
  },
};
