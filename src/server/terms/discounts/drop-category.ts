import { eq } from "drizzle-orm";
import type { Author } from "#server/people/change-log/record.ts";
import { logChange } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { discountMessages } from "./admin-messages.ts";
import { discounts } from "./tables.ts";

export async function dropFromDiscounts(tx: Db, author: Author, categoryId: number): Promise<void> {
  const rows = await tx
    .select()
    .from(discounts)
    .where(eq(discounts.appliesTo, "category"))
    .orderBy(discounts.id)
    .for("no key update");
  for (const discount of rows.filter(({ targetIds }) => targetIds.includes(categoryId))) {
    const targetIds = discount.targetIds.filter((id) => id !== categoryId);
    const isStopped = discount.isActive && targetIds.length === 0;
    await tx
      .update(discounts)
      .set({ targetIds, isActive: discount.isActive && !isStopped })
      .where(eq(discounts.id, discount.id));
    const summary = discountMessages[isStopped ? "stopped" : "narrowed"](discount.name.es);
    await logChange(tx, author, { area: "discounts", recordId: discount.id, summary });
  }
}
