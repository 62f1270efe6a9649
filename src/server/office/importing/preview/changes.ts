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

const SHOWN_OF_NEW: OwnColumn[] = ["sku", "category", "price", "sale_price", "free", "stock", "published"];
const USUAL: Partial<Record<OwnColumn, string>> = { published: "1", free: "0" };
const LEAD_IN = 20;

/** Long texts are shown from where they part. */
function contrast(column: OwnColumn, from: string, to: string): CellChange {
  let same = 0;
  while (same < from.length && from[same] === to[same]) same++;
  const start = same > MAX_SHOWN_LENGTH - LEAD_IN ? same - LEAD_IN : 0;
  return { column, from: excerpt(from, start), to: excerpt(to, start) };
}

export function describeChange(
  { row, outcome, before, after }: PlannedProduct,
  categories: CategoryPlan,
): RowChange {
  const to = cellsOf(after, categories.after.get(after.categoryId));
  const from = before && cellsOf(before, categories.before.get(before.categoryId));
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
