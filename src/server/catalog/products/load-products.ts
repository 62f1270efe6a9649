import { and, getTableColumns, gt, inArray, type SQL, sql } from "drizzle-orm";
import type { DiscountTargetName } from "#contract/admin/discounts.ts";
import { branchName, branchOf } from "#domain/catalog/category-tree.ts";
import { type Db, onlyRow, queryRows } from "#server/platform/database/database.ts";
import { giveWay } from "#server/platform/give-way.ts";
import type { DiscountRow } from "#server/terms/discounts/tables.ts";
import { categories, type ProductRow, products } from "./tables.ts";

const PAGE_SIZE = 250;
const COLUMNS = Object.entries(getTableColumns(products));
const AS_ARRAY = sql`json_build_array(${sql.join(
  COLUMNS.map(([, column]) => column),
  sql`, `,
)})`;

function toRow(values: unknown[]): ProductRow {
  const fields = COLUMNS.map(([name, column], place) => {
    const value = values[place];
    if (value === null) return [name, value];
    if (column.dataType === "date") return [name, new Date(String(value))];
    return [name, column.dataType === "custom" ? column.mapFromDriverValue(value) : value];
  });
  return Object.fromEntries(fields);
}

/** The ids go as one value, however many they are. */
export function hasIdIn(ids: number[]): SQL {
  return sql`${products.id} = any(${`{${ids}}`}::int[])`;
}

/**
 * Products by the thousand, in the order of their ids, read in short statements. A page comes as one JSON value,
 * which takes the embedded database half the time that rows do.
 */
export async function loadProducts(db: Db, which?: SQL): Promise<ProductRow[]> {
  const all: ProductRow[] = [];
  for (;;) {
    await giveWay();
    const { page } = onlyRow(
      await queryRows<{ page: unknown[][] | null }>(
        db,
        sql`select json_agg(product order by id) as page from (
              select id, ${AS_ARRAY} as product from ${products}
              where ${and(gt(products.id, all.at(-1)?.id ?? 0), which)} order by id limit ${PAGE_SIZE}
            ) listed`,
      ),
    );
    all.push(...(page ?? []).map(toRow));
    if (!page || page.length < PAGE_SIZE) return all;
  }
}

export async function discountTargets(
  db: Db,
  { appliesTo, targetIds }: Pick<DiscountRow, "appliesTo" | "targetIds">,
): Promise<DiscountTargetName[]> {
  if (appliesTo === "cart") return [];
  if (appliesTo === "product")
    return db
      .select({ id: products.id, name: products.name })
      .from(products)
      .where(inArray(products.id, targetIds))
      .orderBy(products.id);
  const all = new Map(
    (await db.select().from(categories).orderBy(categories.id)).map((row) => [row.id, row]),
  );
  return [...all.values()]
    .filter(({ id }) => targetIds.includes(id))
    .map(({ id, name, parentId }) => {
      const branch = branchOf(id, all);
      return { id, name: parentId ? { es: branchName(branch, "es"), en: branchName(branch, "en") } : name };
    });
}
