import type { Codes } from "../cells/parts.ts";
import { OWN_COLUMN_NAMES, type OwnColumn } from "../columns/own-columns.ts";
import { excerpt, MAX_SHOWN_LENGTH } from "../common/excerpt.ts";
import type { CategoryPlan } from "../planning/categories.ts";
import type { PlannedProduct } from "../planning/plan.ts";
import { cellsOf } from "../planning/product-cells.ts";

/** Values are as the export writes them. A new product's have no `from`. */
export interface CellChange {
  column: OwnColumn;
  from?: string;
  to: string;
}

export interface RowChange {
  row: number;
  outcome: PlannedProduct["outcome"];
  name: string;
  fields: CellChange[];
}

const SHOWN_OF_NEW: OwnColumn[] = [
  "sku",
  "barcode",
  "category",
  "subcategory",
  "price",
  "sale_price",
  "free",
  "stock",
  "published",
  "unit",
  "step",
  "parts",
  "family",
  "options",
  "tiers",
  "max_per_order",
  "cost",
];
const USUAL: Partial<Record<OwnColumn, string>> = { published: "1", free: "0", unit: "each" };
const LEAD_IN = 20;

/** Long texts are shown from where they part. */
function contrast(column: OwnColumn, from: string, to: string): CellChange {
  let same = 0;
  while (same < from.length && from[same] === to[same]) same++;
  const start = same > MAX_SHOWN_LENGTH - LEAD_IN ? same - LEAD_IN : 0;
  return { column, from: excerpt(from, start), to: excerpt(to, start) };
}

export function describeChange(
  { draft: { row }, outcome, before, after }: PlannedProduct,
  categories: CategoryPlan,
  codesOf: Codes,
  showsCost: boolean,
): RowChange {
  const to = cellsOf(after, categories.after, codesOf);
  const from = before && cellsOf(before, categories.before, codesOf);
  // A product that becomes a combo loses its cost, whoever imports it.
  if (from && !showsCost) from.cost = to.cost;
  const fields = from
    ? OWN_COLUMN_NAMES.filter((column) => from[column] !== to[column]).map((column) =>
        contrast(column, from[column], to[column]),
      )
    : SHOWN_OF_NEW.filter((column) => to[column] !== (USUAL[column] ?? "")).map((column) => ({
        column,
        to: excerpt(to[column]),
      }));
  return { row, outcome, name: excerpt(after.name.es), fields };
}
