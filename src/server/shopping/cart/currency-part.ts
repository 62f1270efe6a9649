import type { CurrencyPart } from "#server/terms/currencies/parts.ts";
import { priceInCurrency } from "#server/terms/currencies/parts.ts";
import { cartLines } from "./tables.ts";

export const cartPrices: CurrencyPart = {
  async convert(tx, next) {
    await tx.update(cartLines).set({ priceSeen: priceInCurrency(next, cartLines.priceSeen) });
  },
};
