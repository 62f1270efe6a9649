import { inArray } from "drizzle-orm";
import { convertPrice, formatTotal } from "#domain/money/money.ts";
import type { Localized } from "#domain/text/language.ts";
import type { Db } from "#server/platform/database/database.ts";
import { currencyFormat } from "#server/terms/currencies/present.ts";
import { readCurrencies } from "#server/terms/currencies/read.ts";
import { discounts } from "#server/terms/discounts/tables.ts";
import type { ClaimRow, OrderRow } from "../records/tables.ts";
import { codeUsage } from "../views/code-usage.ts";
import { OUTCOMES } from "./messages.ts";

export interface Voucher {
  id: number;
  code: string;
  /** In the main currency, which it keeps its value in, and at today's rate in its order's. */
  worth: Localized;
  isUsed: boolean;
}

/** By the claim's id. */
export async function vouchersOf(
  db: Db,
  claims: { claim: ClaimRow; order: OrderRow }[],
): Promise<Map<number, Voucher>> {
  const vouchers = new Map<number, Voucher>();
  const ids = claims.flatMap(({ claim }) => claim.voucherId ?? []);
  if (ids.length === 0) return vouchers;
  const { all, main } = await readCurrencies(db);
  const rows = await db.select().from(discounts).where(inArray(discounts.id, ids));
  const usage = await codeUsage(db, ids);
  for (const { claim, order } of claims) {
    const row = rows.find(({ id }) => id === claim.voucherId);
    if (!row?.code) continue;
    const { id, code, value } = row;
    const own = all.find((currency) => currency !== main && currency.code === order.currency.short_name);
    const today = own && formatTotal(convertPrice(value, own), currencyFormat(own));
    const worth = OUTCOMES.worth(formatTotal(value, currencyFormat(main)), today);
    vouchers.set(claim.id, { id, code, worth, isUsed: usage.has(id) });
  }
  return vouchers;
}
