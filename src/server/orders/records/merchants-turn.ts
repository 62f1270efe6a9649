import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import { owesMoney } from "./amounts.ts";
import { orders } from "./tables.ts";

/** The buyer has done their part: the order is for cash, its transfer is reported, or it has nothing to pay. */
export const awaitsMerchant: SQL = sql`(${orders.reportedTransfer} is not null or not ${owesMoney(orders)}
  or ${orders.paymentFormId} in (select id from payment_forms where kind = 'cash'))`;

export async function isMerchantsTurn(db: Db, orderId: number): Promise<boolean> {
  return (await db.$count(orders, and(eq(orders.id, orderId), awaitsMerchant))) > 0;
}
