import { isNotNull } from "drizzle-orm";
import { type CurrencyPart, inCurrency } from "#server/terms/currencies/parts.ts";
import { stockMovements } from "./tables.ts";

export const movementCosts: CurrencyPart = {
  async convert(tx, next) {
    await tx
      .update(stockMovements)
      .set({ cost: inCurrency(next, stockMovements.cost) })
      .where(isNotNull(stockMovements.cost));
  },
};
