import { type CurrencyPart, inCurrency } from "#server/terms/currencies/parts.ts";
import { cartLines } from "./tables.ts";

export const cartPrices: CurrencyPart = {
  async convert(tx, next) {
    await tx.update(cartLines).set({ priceSeen: inCurrency(next, cartLines.priceSeen) });
  },
};
