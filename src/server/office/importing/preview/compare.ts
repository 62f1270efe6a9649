import { loadProducts } from "#server/catalog/products/load-products.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { readCurrencies } from "#server/terms/currencies/read.ts";
import type { DecimalMark } from "../cells/numbers.ts";
import { loadRemembered } from "../columns/remembered.ts";
import { type Reading, type Remark, UnclearColumns, UnreadableFile } from "../common/draft.ts";
import { headingFor } from "../common/layout.ts";
import { paced, type Watcher } from "../common/pace.ts";
import { type PendingPicture, pendingPictures } from "../pictures/fetch-pictures.ts";
import type { CategoryPlan } from "../planning/categories.ts";
import { plannedId } from "../planning/parts.ts";
import type { PlannedProduct, ProductValues } from "../planning/plan.ts";
import { planFile } from "../planning/plan-file.ts";
import {
  loadCatalogMark,
  loadNamesBySku,
  loadProductKeys,
  loadStockCounts,
  type StockCounts,
} from "../planning/stored-catalog.ts";
import { type ReadOptions, readProducts } from "../reading/read-products.ts";
import type { CellToRemember } from "../stock/known-cells.ts";
import { loadLastMovementId } from "../stock/sales-since.ts";
import { describeChange, type RowChange } from "./changes.ts";
import type { ImportReport } from "./report.ts";
import { choosingHelps, onlyDescribes, withVerdict } from "./verdict.ts";

export interface FileOptions extends ReadOptions {
  /** Settles numbers such as 1.250. */
  decimalMark?: DecimalMark;
  /** The counts that an earlier preview was made against. */
  stockSeen?: StockCounts;
  /** The latest stock movement when an earlier preview read the file. */
  lastMovementId?: number;
}

export interface ReadFile extends Reading {
  currency: string;
  /** A row that repeats one of these counts does not change stock, whatever is sold meanwhile. */
  stockSeen: StockCounts;
  /** What sells after this movement comes off the file's counts. */
  lastMovementId: number;
  /** A workbook's sheets, when one has to be chosen. */
  sheets: string[];
}

/** A file that cannot be read has one refusal and no rows. */
export async function readFile(db: Db, file: Uint8Array, options: FileOptions): Promise<ReadFile> {
  const { main: mainCurrency } = await readCurrencies(db);
  const facts = {
    currency: mainCurrency.code,
    lastMovementId: options.lastMovementId ?? (await loadLastMovementId(db)),
    stockSeen: options.stockSeen ?? (await loadStockCounts(db)),
  };
  try {
    const style = { currency: mainCurrency, decimalMark: options.decimalMark };
    const remembered = options.remembered ?? (await loadRemembered(db));
    const read = (keepsDescription?: boolean): Promise<Reading> =>
      readProducts(file, style, {
        ...options,
        remembered,
        keepsDescription,
        loadProductKeys: () => loadProductKeys(db),
      });
    const reading = await read(options.keepsDescription);
    const isDescribing =
      options.keepsDescription === undefined && (await onlyDescribes(reading, () => loadNamesBySku(db)));
    return { ...(isDescribing ? await read(true) : reading), ...facts, sheets: [] };
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    const { remark, sheets } = error;
    const columns =
      error instanceof UnclearColumns
        ? {
            layout: error.layout,
            warnings: error.warnings,
            needsColumns: choosingHelps(error.layout, remark),
          }
        : { warnings: [] };
    return { drafts: [], headings: {}, skipped: [], refusals: [remark], ...columns, ...facts, sheets };
  }
}

/** What importing a file's good rows would do to the store as it is now. */
export interface Comparison {
  report: ImportReport;
  planned: PlannedProduct[];
  categories: CategoryPlan;
  pending: PendingPicture[];
  catalogMark: string;
  lastMovementId: number;
  cells: CellToRemember[];
}

/** Changes nothing, and holds no lock. */
export async function compareWithStore(
  services: Services,
  file: ReadFile,
  watch?: Watcher,
): Promise<Comparison> {
  await watch?.({ stage: "comparing", done: 0, total: file.drafts.length });
  const catalogMark = await loadCatalogMark(services.db);
  const known = file.drafts.length > 0 ? await loadProducts(services.db) : [];
  const { planned, categories, refusals, warnings, kept, cells } = await planFile(
    services,
    file,
    known,
    watch,
  );
  const { lastMovementId } = file;

  const products = new Map<number, ProductValues>(known.map((product) => [product.id, product]));
  for (const { draft, before, after } of planned) products.set(plannedId(draft.row, before), after);
  const hasCosts = headingFor(file.layout, "cost") !== undefined;
  const changes: RowChange[] = [];
  for await (const product of paced(planned)) {
    if (product.outcome !== "unchanged")
      changes.push(describeChange(product, categories, (id) => products.get(id), hasCosts));
  }
  const created = changes.filter(({ outcome }) => outcome === "created").length;
  const pending = pendingPictures(planned);
  const report: ImportReport = {
    applied: false,
    currency: file.currency,
    created,
    changed: changes.length - created,
    unchanged: planned.length - changes.length,
    changes,
    kept,
    sheets: file.sheets,
    layout: file.layout,
    needsColumns: file.needsColumns ?? false,
    hasGoodRows: planned.length > 0,
    skipped: inRowOrder(file.skipped),
    refusals: inRowOrder([...file.refusals, ...refusals]),
    warnings: inRowOrder([...file.warnings, ...warnings]),
    pictures: { fetched: 0, notFetched: pending.length },
  };
  return { report: withVerdict(report), planned, categories, pending, catalogMark, lastMovementId, cells };
}

export function inRowOrder(remarks: Remark[]): Remark[] {
  return remarks.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));
}
