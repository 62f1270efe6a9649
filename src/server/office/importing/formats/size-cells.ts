import { faultInText, readTitle, tidyLine } from "../cells/values.ts";
import { type Heading, keyOf, readHeading } from "../columns/heading.ts";
import { VARIATION } from "../columns/vocabulary.ts";
import type { SheetRow } from "../rows/csv.ts";
import { isMarked } from "./goods-cells.ts";
import type { Table } from "./table.ts";

const VARIATION_KEYS = VARIATION.split(",").map(keyOf);
const MEASURE = /^(k?g|grs?|m?l|lt|lbs?|oz)$/i;
const MAX_TRAIT_LENGTH = 60;

/** Most traits are never used, so a bad one counts as none, and does not cost its row. */
function readTrait(cell = ""): string {
  const isBad = cell.length > MAX_TRAIT_LENGTH || cell.startsWith("#") || faultInText(cell);
  return isBad ? "" : tidyLine(cell);
}

/** Reads what a row has to join to its name. A bare number takes its unit from its heading, or from another cell. */
export function sizeAndTraitsReader(
  table: Table<string>,
): (row: SheetRow) => { size?: string; traits: string[] } {
  const headingOf = (column: string): Heading => readHeading(table.heading(column) ?? "", "");
  // A list's "Arroz" by the pound and by the sack are "Arroz lb" and "Arroz saco", whatever is made of the unit.
  const columns = isMarked(table) ? table.repeatsOf("trait") : table.repeatsOf("trait", "unit");
  const units = columns.map((column) => headingOf(column).aside);
  const { aside: sizeUnit, key } = headingOf("size");
  return (row) => {
    const cells = columns.map((column) => readTrait(table.cell(row, column)));
    const withUnit = (cell: string, unit?: string): string =>
      /^[\d.,]+$/.test(cell)
        ? tidyLine(`${cell} ${unit || (cells.find((other) => MEASURE.test(other)) ?? "")}`)
        : cell;
    const size = table.read(row, "size", (cell) =>
      // Square's name for the variation of an item that has no other.
      VARIATION_KEYS.includes(key) && /^(regular|normal)$/i.test(cell)
        ? ""
        : readTitle(withUnit(cell, sizeUnit)),
    );
    return { size, traits: cells.map((cell, at) => withUnit(cell, units[at])) };
  };
}
