import { inArray } from "drizzle-orm";
import type { DiscountTargetName } from "#contract/admin/discounts.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { DiscountRow } from "#server/terms/discounts/tables.ts";
import { categories, products } from "./tables.ts";

export async function discountTargets(
  db: Db,
  { appliesTo, targetIds }: Pick<DiscountRow, "appliesTo" | "targetIds">,
): Promise<DiscountTargetName[]> {
  if (appliesTo === "cart") return [];
  const table = appliesTo === "product" ? products : categories;
  return db
    .select({ id: table.id, name: table.name })
    .from(table)
    .where(inArray(table.id, targetIds))
    .orderBy(table.id);
}
