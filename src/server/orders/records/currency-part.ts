import { and, isNotNull, sql } from "drizzle-orm";
import { Refusal } from "#server/platform/http/refusal.ts";
import { refusals } from "#server/terms/currencies/messages.ts";
import type { CurrencyPart } from "#server/terms/currencies/parts.ts";
import { formerMainCurrencies, ORDER_CURRENCY, orders, owesMoney } from "./tables.ts";

export const orderCurrencies: CurrencyPart = {
  priced: sql`select from ${orders}`,
  /** An order keeps its amounts. Reports convert them as they read: see `readMainCurrency`. */
  async convert(tx, { exchangeRate }, code) {
    const lastOrderId = sql`(select coalesce(max(id), 0) from ${orders})`;
    await tx.insert(formerMainCurrencies).values({ code, exchangeRate, lastOrderId });
  },
  async withdraw(tx, { code }) {
    const [awaited] = await tx
      .select({ reference: orders.reference })
      .from(orders)
      .where(and(isNotNull(orders.expiresAt), owesMoney(orders), sql`${ORDER_CURRENCY} = ${code}`))
      .limit(1);
    if (awaited) throw new Refusal(409, refusals.awaitedPayment(code, awaited.reference));
  },
};
