import type { ProductRow } from "#server/catalog/products/tables.ts";
import type { Services } from "#server/platform/services/services.ts";
import type { Reading, Remark } from "../common/draft.ts";
import { goodsMessages } from "../common/messages.ts";
import type { Watcher } from "../common/pace.ts";
import { loadSalesSince } from "../stock/sales-since.ts";
import { settleBarcodes } from "./barcodes.ts";
import { type CategoryPlan, planCategories } from "./categories.ts";
import { nameFamilies } from "./families.ts";
import { findFaults } from "./faults.ts";
import { judgeCells } from "./judge-cells.ts";
import { type Matching, matchProducts } from "./match.ts";
import { findParts } from "./parts.ts";
import { findStored } from "./picture-addresses.ts";
import { changingUnit, type Plan, planProducts } from "./plan.ts";
import { loadCategoriesToPlan, type StockCounts } from "./stored-catalog.ts";
import { settleUnits } from "./units.ts";

export interface FilePlan extends Plan {
  categories: CategoryPlan;
  refusals: Remark[];
}

/** What a file's rows would make of the store's products, and which of them it cannot take. */
export async function planFile(
  { db, media, productsInOpenOrders }: Services,
  file: Reading & { stockSeen: StockCounts; lastMovementId: number },
  known: ProductRow[],
  watch?: Watcher,
): Promise<FilePlan> {
  const sales = await loadSalesSince(db, file.lastMovementId);
  const matching = await settleUnits(await matchProducts(file, known), file);
  const { rows, refusals, warnings } = await settleBarcodes(matching, known, file);
  const storedCategories = await loadCategoriesToPlan(db);
  const links = {
    families: await nameFamilies(rows, known),
    parts: await findParts(rows, file.drafts, known),
  };
  const store = {
    known,
    links,
    sales,
    stockSeen: file.stockSeen,
    verdicts: await judgeCells(db, rows),
    stored: await findStored(media, file.drafts, known),
  };
  const planRows = async (good: Matching["rows"], ungrouped?: Set<number>): Promise<FilePlan> => {
    const categories = await planCategories(storedCategories, good);
    const plan = await planProducts(good, { ...store, categories, ungrouped }, watch);
    const isGood = new Set<number | undefined>(good.map(({ draft }) => draft.row));
    const standing = warnings.filter(({ row }) => isGood.has(row));
    return {
      ...plan,
      categories,
      refusals,
      warnings: [...categories.warnings, ...standing, ...plan.warnings],
    };
  };

  const plan = await planRows(rows);
  const inOpenOrders = await productsInOpenOrders(db, changingUnit(plan.planned));
  const faults = await findFaults(plan.planned, { known, links, inOpenOrders });
  if (faults.size === 0) return plan;

  const ungrouped = new Set<number>();
  for (const { draft, after } of plan.planned) {
    const fault = faults.get(draft.row);
    if (!fault) continue;
    const place = { row: draft.row, value: after.name.es };
    if (fault.isUngrouped) {
      ungrouped.add(draft.row);
      warnings.push({ ...place, cause: goodsMessages.withoutOptions(fault.text) });
    } else refusals.push({ ...place, column: file.headings[fault.field], cause: fault.text });
  }
  // Again, so that a refused row makes no category and takes no slug.
  return planRows(
    rows.filter(({ draft }) => !faults.has(draft.row) || ungrouped.has(draft.row)),
    ungrouped,
  );
}
