import { eq } from "drizzle-orm";
import { voucherCode } from "#domain/money/codes.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { spokenGroups } from "#server/platform/tokens.ts";
import { discounts } from "./tables.ts";

/** A code for one order, with no end. `value` is in the main currency, which the caller holds. */
export async function addVoucher(tx: Db, value: number): Promise<number> {
  const text = { es: "Vale por una reclamación", en: "Voucher for a claim" };
  const rows = await tx
    .insert(discounts)
    .values({
      name: text,
      description: text,
      appliesTo: "cart",
      kind: "fixed",
      value,
      code: voucherCode(spokenGroups(3)),
      maxUses: 1,
      isVoucher: true,
    })
    .returning({ id: discounts.id });
  return onlyRow(rows).id;
}

export async function deleteVoucher(tx: Db, id: number): Promise<void> {
  await tx.delete(discounts).where(eq(discounts.id, id));
}
