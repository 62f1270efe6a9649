import { and, eq, ne, sql } from "drizzle-orm";
import type { DiscountInput } from "#contract/admin/discounts.ts";
import { isCode, isVoucherCode, normalizeCode } from "#domain/money/codes.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { discountMessages as messages } from "./messages.ts";
import { type DiscountRow, discounts } from "./tables.ts";

type CodeFields = Pick<DiscountRow, "code" | "maxUses" | "maxUsesPerBuyer" | "freeDelivery">;

/** Two discounts that ask for one code take turns, so that the second is told whose it is. */
async function requireFreeCode(tx: Db, code: string, ownId = 0): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('discount-code'), hashtext(${code}))`);
  const [holder] = await tx
    .select({ name: discounts.name })
    .from(discounts)
    .where(and(eq(discounts.code, code), ne(discounts.id, ownId)));
  if (holder) throw fieldRefusal("code", messages.codeTaken(code, holder.name));
}

/** A discount's code and what goes with one. What the input leaves out stays as it was `before`. */
export async function checkedCodeFields(
  tx: Db,
  input: DiscountInput,
  before?: DiscountRow,
): Promise<CodeFields> {
  const {
    code: typed = before?.code ?? null,
    max_uses: maxUses = before?.maxUses ?? null,
    max_uses_per_buyer: maxUsesPerBuyer = before?.maxUsesPerBuyer ?? null,
    free_delivery: freeDelivery = before?.freeDelivery ?? false,
  } = input;
  const code = typed && normalizeCode(typed);
  if (code === null) {
    if (maxUses || maxUsesPerBuyer || freeDelivery) throw fieldRefusal("code", messages.needsCode);
  } else if (!isCode(code)) throw fieldRefusal("code", messages.badCode);
  else if (isVoucherCode(code)) throw fieldRefusal("code", messages.voucherShape);
  else await requireFreeCode(tx, code, before?.id);
  return { code, maxUses, maxUsesPerBuyer, freeDelivery };
}
