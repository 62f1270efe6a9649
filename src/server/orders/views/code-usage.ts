import { and, count, desc, inArray, sql } from "drizzle-orm";
import type { CodeUsage } from "#contract/admin/discounts.ts";
import type { Db } from "#server/platform/database/database.ts";
import { remember } from "#server/platform/memo.ts";
import { ORDER_CURRENCY, orders, usesCoupon } from "../records/tables.ts";

/** Sales stay in their orders' currencies, so no later rate or change of main currency alters them. */
export async function codeUsage(db: Db, discountIds: number[]): Promise<Map<number, CodeUsage>> {
  const rows = await db
    .select({
      id: sql<number>`${orders.couponId}`,
      currency: ORDER_CURRENCY,
      uses: count(),
      amount: sql`sum(${orders.total} - ${orders.waived})`.mapWith(Number),
    })
    .from(orders)
    .where(and(inArray(orders.couponId, discountIds), usesCoupon(orders.couponId)))
    .groupBy(orders.couponId, ORDER_CURRENCY)
    .orderBy(desc(count()), ORDER_CURRENCY);
  const usage = new Map<number, CodeUsage>();
  for (const { id, uses, ...sold } of rows) {
    const own = remember(usage, id, (): CodeUsage => ({ uses: 0, sales: [] }));
    own.uses += uses;
    own.sales.push(sold);
  }
  return usage;
}
