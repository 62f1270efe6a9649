import { paced } from "../pace.ts";
import type { SheetRow } from "../reading/csv.ts";
import type { Table } from "../reading/table.ts";
import { tidyLine } from "../reading/values.ts";

const ORNAMENTS = /^[-=*#_~•>\s]+|[-=*#_~•<:\s]+$/g;
const MAX_SECTION_LENGTH = 250;

const isInCapitals = (text: string): boolean => text === text.toUpperCase();

/**
 * The rows of a price list that only title the products under them, or add a note. A name with nothing beside it
 * may also be a product that lacks its price, so it needs a mark that products do not have, or a list that
 * opens with one and has more.
 */
export async function findSections(
  table: Table<string>,
  loneCells: Map<SheetRow, string>,
): Promise<Map<SheetRow, string>> {
  const sections = new Map<SheetRow, string>();
  if (loneCells.size === 0 || !table.heading("name") || !table.heading("price")) return sections;
  const products = table.rows.filter((row) => !loneCells.has(row)).slice(0, 100);
  const capitals = products.filter((row) => isInCapitals(table.cell(row, "name") ?? ""));
  const capitalsStandOut = capitals.length * 2 < products.length;

  const plain = new Map<SheetRow, string>();
  for await (const [index, row] of paced([...table.rows.entries()])) {
    const cell = loneCells.get(row);
    if (!cell || cell.length > MAX_SECTION_LENGTH || !/\p{L}/u.test(cell)) continue;
    const text = tidyLine(cell);
    const title = text.replace(ORNAMENTS, "");
    const hasFigure = /\d/.test(title.replace(/^\d+[.)-]+ /, ""));
    const isName = Boolean(table.cell(row, "name"));
    const isCode = Boolean(table.cell(row, "sku")) && hasFigure && !title.includes(" ");
    const next = table.rows[index + 1];
    if (isName ? title !== text : !isCode) sections.set(row, title);
    else if (!isName || hasFigure || !next) continue;
    else if (capitalsStandOut && isInCapitals(title)) sections.set(row, title);
    else if (!loneCells.has(next)) plain.set(row, title);
  }
  const [first] = table.rows;
  return first && plain.has(first) && plain.size > 1 ? new Map([...sections, ...plain]) : sections;
}
