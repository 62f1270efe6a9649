import { eq, lt, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import type { NamedCategory } from "#server/catalog/products/categories.ts";
import { type Db, onlyRow, queryRows } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { inBatches, type Watcher } from "../common/pace.ts";
import { isPlain, PLAIN_GOODS } from "../planning/goods.ts";
import { plannedId } from "../planning/parts.ts";
import type { ProductValues } from "../planning/plan.ts";
import { changingUnit, IMPORTED_FIELDS, type PlannedProduct } from "../planning/plan.ts";
import type { Comparison } from "../preview/compare.ts";
import { importStaged } from "./tables.ts";

/** A plan that waits in `import_staged`. */
export interface Staged {
  batch: string;
  catalogMark: string;
  /** The sales after this movement are still to be taken off its counts. */
  lastMovementId: number;
  /** The rows of its new products, and the ids of those that it changes, both in order. */
  newPositions: number[];
  changedIds: number[];
  columns: string[];
  /** Its new products have their ids already, because a combo holds one. */
  hasIds: boolean;
  /** The ids of the products whose unit it changes. */
  changingUnit: number[];
  newCategories: NamedCategory[];
  changedCategories: NamedCategory[];
}

const COLUMN_OF = new Map(IMPORTED_FIELDS.map((field) => [field, toSnakeCase(field)]));

/** Most files leave every product plain. The database's defaults do for those, which spares shoppers some waiting. */
function fieldsToWrite(planned: PlannedProduct[]): Set<keyof ProductValues> {
  const hasGoods = (product: ProductValues | undefined): boolean =>
    product !== undefined && (!isPlain(product) || product.cost !== null);
  const needsGoods = planned.some(({ before, after }) => hasGoods(before) || hasGoods(after));
  return new Set(IMPORTED_FIELDS.filter((field) => needsGoods || !(field in PLAIN_GOODS)));
}

/** A plan numbers the categories that are missing -1, -2 and so on. */
function storedId(id: number, newCategoryIds: number[]): number {
  return newCategoryIds[-id - 1] ?? id;
}

/** Only the columns that change, so that a sale or an edit of the others in the meantime is kept. */
function patchOf(
  { draft, before, after, changedFields }: PlannedProduct,
  fields: Set<keyof ProductValues>,
  newCategoryIds: number[],
  newProductIds: Map<number, number | undefined>,
): Record<string, unknown> {
  const { categoryId } = after;
  const values = {
    ...after,
    stock: fromThousandths(draft.stock ?? null),
    step: fromThousandths(after.step),
    maxPerOrder: fromThousandths(after.maxPerOrder),
    parts: after.parts.map((part) => ({
      ...part,
      productId: newProductIds.get(part.productId) ?? part.productId,
    })),
    categoryId: categoryId && storedId(categoryId, newCategoryIds),
  };
  const patch = Object.fromEntries(
    changedFields.filter((field) => fields.has(field)).map((field) => [COLUMN_OF.get(field), values[field]]),
  );
  patch.id = newProductIds.get(plannedId(draft.row, before));
  return patch;
}

async function reserveIds(db: Db, table: "categories" | "products", count: number): Promise<number[]> {
  const rows = await queryRows<{ ids: number[] | null }>(
    db,
    sql`select json_agg(nextval(pg_get_serial_sequence(${table}, 'id'))) as ids from generate_series(1, ${count}::int)`,
  );
  return onlyRow(rows).ids ?? [];
}

/** The ids that new products will have, by those of the plan. None unless a combo needs one. */
async function reserveProductIds(
  db: Db,
  planned: PlannedProduct[],
): Promise<Map<number, number | undefined>> {
  if (!planned.some(({ after }) => after.parts.some(({ productId }) => productId < 0))) return new Map();
  const created = planned.filter(({ before }) => !before);
  const ids: number[] = [];
  for await (const batch of inBatches(created)) ids.push(...(await reserveIds(db, "products", batch.length)));
  return new Map(created.map(({ draft, before }, place) => [plannedId(draft.row, before), ids[place]]));
}

const ascending = (numbers: number[]): number[] => [...new Set(numbers)].sort((a, b) => a - b);

/** Sends the plan to the database in short statements. */
export async function stageRows(
  { db, now }: Services,
  batch: string,
  { planned, categories, catalogMark, lastMovementId }: Comparison,
  watch: Watcher | undefined,
): Promise<Staged> {
  const ids = await reserveIds(db, "categories", categories.missing.length);
  const withStoredIds = ({ id, name, parentId }: NamedCategory): NamedCategory => ({
    id: storedId(id, ids),
    name,
    parentId: parentId && storedId(parentId, ids),
  });
  const toWrite = planned.filter(({ outcome }) => outcome !== "unchanged");
  const productIds = await reserveProductIds(db, toWrite);
  const fields = fieldsToWrite(toWrite);
  for await (const products of inBatches(toWrite, "saving", watch)) {
    const rows = products.map((product) => ({
      position: product.draft.row,
      product_id: product.before?.id,
      patch: patchOf(product, fields, ids, productIds),
    }));
    // One parameter: building thousands costs more than the insert.
    await db.execute(
      sql`insert into ${importStaged} (batch, created_at, position, product_id, patch)
            select ${batch}::uuid, ${now().toISOString()}::timestamptz, *
            from jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb) as rows (position int, product_id int, patch jsonb)`,
    );
  }
  return {
    batch,
    catalogMark,
    lastMovementId,
    newPositions: ascending(toWrite.flatMap(({ before, draft }) => (before ? [] : draft.row))),
    changedIds: ascending(toWrite.flatMap(({ before }) => before?.id ?? [])),
    columns: [...fields].map(toSnakeCase),
    hasIds: productIds.size > 0,
    changingUnit: changingUnit(toWrite),
    newCategories: categories.missing.map(withStoredIds),
    changedCategories: [...categories.changed.values()].map(withStoredIds),
  };
}

export async function clearStaged({ db, log }: Services, batch: string): Promise<void> {
  // A failure here must not pass for a failed import. The sweep takes what is left.
  await db
    .delete(importStaged)
    .where(eq(importStaged.batch, batch))
    .catch((err) => log.warn({ err }, "could not clear an import's staged rows"));
}

export async function sweepStaged(db: Db, before: Date): Promise<void> {
  await db.delete(importStaged).where(lt(importStaged.createdAt, before));
}
