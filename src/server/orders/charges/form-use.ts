import { eq } from "drizzle-orm";
import type { Db } from "#server/platform/database/database.ts";
import { orders } from "../records/tables.ts";
import { charges } from "./tables.ts";

/** An order that has moved to another form may still be paid through a charge of this one. */
export async function isPaymentFormUsed(db: Db, id: number): Promise<boolean> {
  for (const table of [orders, charges]) {
    const [user] = await db.select({ id: table.id }).from(table).where(eq(table.paymentFormId, id)).limit(1);
    if (user) return true;
  }
  return false;
}
