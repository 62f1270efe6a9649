import { IMPORT_COLUMNS } from "#domain/imports.ts";
import { fold } from "#domain/text.ts";
import { hasHeading } from "../columns/evidence.ts";
import {
  COMMON_WORDINGS,
  EXACT,
  exactly,
  holdsPictures,
  isSellingPrice,
  type Meaning,
  vocabulary,
  type Wording,
} from "../columns/vocabulary.ts";
import { paced } from "../pace.ts";
import { type Format, Table } from "../reading/table.ts";
import { readListRow } from "./list-row.ts";
import { listMessages } from "./messages.ts";
import { ownColumnOf } from "./own-columns.ts";
import { findSections } from "./sections.ts";

/** The store's own headings first, then a program's wordings, then anyone's. */
export function listColumns(wordings: Wording[] = []): Pick<Format, "choosable" | "meaningsOf"> {
  const lookUp = vocabulary([...wordings, ...COMMON_WORDINGS]);
  return {
    choosable: Object.fromEntries(IMPORT_COLUMNS.map((column) => [column, column])),
    meaningsOf(sample, all) {
      const { folded, currency } = sample.heading;
      const own = ownColumnOf(currency ? folded.replace(` ${fold(currency)}`, "") : folded);
      const guesses: Meaning[] = holdsPictures(sample, all)
        ? [{ column: "images", rank: 1 }]
        : lookUp(sample, all);
      if (!own)
        return isSellingPrice(sample) && hasHeading(all, /^(precio|price)$/) ? exactly("price") : guesses;
      const asName = own.endsWith("description") && !sample.heading.text.includes("_");
      return [{ column: own, rank: EXACT }, ...guesses.filter(({ column }) => asName && column === "name")];
    },
  };
}

const UNIT_OF_MEASURE = /^(u m|um|udm|uom|unidad|unidad de medida|unit)$/;

/** The store's own files, and any list that no known program exported. */
export const listFormat: Format = {
  ...listColumns(),
  recognises: () => true,

  async read(sheet) {
    const table = await Table.open<string>(sheet);
    const { reading } = table;
    const sections = await findSections(table, sheet.loneCells);
    const isMeasured = sheet.header.row.cells.some((cell) => UNIT_OF_MEASURE.test(fold(cell)));
    const readRow = readListRow(table, { hasLooseStock: isMeasured });
    let section: string | undefined;
    for await (const row of paced(table.rows, "reading", sheet.watch)) {
      const title = sections.get(row);
      if (title !== undefined) {
        section = title;
        reading.skipped.push({ row: row.number, value: title, cause: listMessages.section });
        continue;
      }
      const draft = readRow(row);
      if (section && !draft.category.es) draft.category.es = section;
      reading.drafts.push(draft);
    }
    table.warnOfUnreadColumns();
    return reading;
  },
};
