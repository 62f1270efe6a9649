import { gt, sql } from "drizzle-orm";
import { type CurrencyPart, inCurrency, priceInCurrency } from "../currencies/parts.ts";
import { discounts } from "./tables.ts";

export const discountAmounts: CurrencyPart = {
  priced: sql`select from ${discounts} where ${discounts.kind} = 'fixed' or ${discounts.minimumOrder} > 0`,
  async convert(tx, next) {
    await tx
      .update(discounts)
      .set({ value: priceInCurrency(next, discounts.value) })
      .where(sql`${discounts.kind} = 'fixed' and ${discounts.value} > 0`);
    // A minimum of zero would put a product's discount on the shelf.
    await tx
      .update(discounts)
      .set({ minimumOrder: sql`greatest(1, ${inCurrency(next, discounts.minimumOrder)})` })
      .where(gt(discounts.minimumOrder, 0));
  },
};
