import { IMPORT_COLUMNS } from "#domain/catalog/imports.ts";
import { fold } from "#domain/text/text.ts";
import { splitPath } from "../cells/category-path.ts";
import { faultInText } from "../cells/values.ts";
import type { Sample } from "../columns/evidence.ts";
import { meansOwnColumn } from "../columns/goods.ts";
import { ownColumnOf } from "../columns/own-columns.ts";
import { isSellingPrice } from "../columns/prices.ts";
import {
  COMMON_WORDINGS,
  EXACT,
  exactly,
  holdsCurrencies,
  holdsPictures,
  type Meaning,
  vocabulary,
  type Wording,
} from "../columns/vocabulary.ts";
import { paced } from "../common/pace.ts";
import { readListRow } from "./list-row.ts";
import { listMessages } from "./messages.ts";
import { findLines, namesCategoriesOnce, namesSubcategoriesOnce } from "./sections.ts";
import { type Format, Table } from "./table.ts";

/** The store's own headings first, then a program's wordings, then anyone's. */
export function listColumns(wordings: Wording[] = []): Pick<Format, "choosable" | "meaningsOf"> {
  const lookUp = vocabulary([...wordings, ...COMMON_WORDINGS]);
  const isCount = (sample: Sample, all: Sample[]): boolean =>
    lookUp(sample, all).some(({ column }) => column === "stock");
  const hasOtherCount = (all: Sample[]): boolean =>
    all.some((other) => other.cells.length > 0 && !ownColumnOf(other.heading.folded) && isCount(other, all));
  return {
    choosable: Object.fromEntries(IMPORT_COLUMNS.map((column) => [column, column])),
    meaningsOf(sample, all) {
      const { folded, currency } = sample.heading;
      const headed = ownColumnOf(currency ? folded.replace(` ${fold(currency)}`, "") : folded);
      const own = headed && meansOwnColumn(headed, sample, all) ? headed : undefined;
      const guesses: Meaning[] = holdsPictures(sample, all)
        ? [{ column: "images", rank: 1 }]
        : lookUp(sample, all);
      // Under "Unit" or "Size", a "cup" is a cup.
      const isMeasure = guesses.some(({ column }) => column === "trait") && !sample.cells.includes("CUP");
      if (!own)
        return !isMeasure && holdsCurrencies(sample, all) ? [{ column: "currency", rank: 1 }] : guesses;
      if (isSellingPrice(sample, all)) return [{ column: "price", rank: 1 }];
      // "Cantidad" gives way to "Existencia final", and a "Producto" of numbers is a code.
      if (own === "stock" && isCount(sample, all) && hasOtherCount(all)) return guesses;
      if (own === "name" && guesses.some(({ column }) => column === "sku")) return guesses;
      // A list's only code is its SKU, even if it is a barcode.
      if (own === "barcode") return [...guesses.filter(({ column }) => column === "sku"), ...exactly(own)];
      const asName = own.endsWith("description") && !sample.heading.text.includes("_");
      return [{ column: own, rank: EXACT }, ...guesses.filter(({ column }) => asName && column === "name")];
    },
  };
}

/** The store's own files, and any list that no known program exported. */
export const listFormat: Format = {
  ...listColumns(),
  recognises: () => true,

  async read(sheet) {
    const table = await Table.open<string>(sheet);
    const { reading } = table;
    const lines = await findLines(table, sheet);
    const readRow = readListRow(table);
    const isGrouped = await namesCategoriesOnce(table, lines, "category");
    // An export leaves the cell empty for a product of the category itself.
    const isSubgrouped =
      !table.heading("stock_stamp") &&
      (isGrouped
        ? await namesSubcategoriesOnce(table, lines)
        : !table.heading("category") && (await namesCategoriesOnce(table, lines, "subcategory")));
    if (isGrouped || isSubgrouped)
      reading.warnings.push({
        column: table.heading(isGrouped ? "category" : "subcategory"),
        cause: listMessages.grouped,
      });
    let section: string | undefined;
    let subsection: { of?: string; name?: string } = {};
    for await (const row of paced(table.rows, "reading", sheet.watch)) {
      const line = lines.get(row);
      if (line) {
        // A title becomes a category, so it is refused for what a category's cell would be.
        const fault = line.isTitle ? faultInText(line.text) : undefined;
        if (line.isTitle || line.endsSection) section = fault || !line.isTitle ? undefined : line.text;
        const remark = { row: row.number, value: line.text || undefined, cause: fault ?? line.cause };
        (fault ? reading.refusals : reading.skipped).push(remark);
        continue;
      }
      const draft = readRow(row);
      if (isGrouped) section = draft.category.es || section;
      if (section && !draft.category.es) draft.category.es = section;
      const { category, subcategory = {} } = draft;
      if (subcategory.es || subsection.of !== category.es)
        subsection = { of: category.es, name: subcategory.es };
      if (isSubgrouped) subcategory.es = subsection.name;
      reading.drafts.push(Object.assign(draft, splitPath(draft)));
    }
    table.warnOfUnreadColumns();
    return reading;
  },
};
