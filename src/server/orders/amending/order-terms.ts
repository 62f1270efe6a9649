import type { PricingTerms } from "#domain/money/pricing.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { loadStoreTerms } from "#server/terms/store-terms/terms.ts";
import type { OrderRow } from "../records/tables.ts";
import { readMainOfOrders } from "../views/main-amounts.ts";
import { amendMessages } from "./messages.ts";

/**
 * Today's prices, discounts and price step, at the order's rate. That rate is against the main currency of its day, so
 * under another main currency today's rate serves instead.
 */
export async function termsOfOrder(db: Db, order: OrderRow, now: Date): Promise<PricingTerms> {
  const { discounts, categoryParents, currencies, mainCurrency } = await loadStoreTerms(db);
  const code = order.currency.short_name;
  const isSameMain = (await readMainOfOrders(db))(order.id) === mainCurrency.code;
  const today = currencies.find((each) => each.code === code);
  const exchangeRate = isSameMain ? order.exchangeRate : today?.exchangeRate;
  if (!exchangeRate) throw new Refusal(409, amendMessages.noRate(code));
  const { priceStep = 1, isMain = false } = today ?? {};
  return {
    discounts,
    categoryParents,
    exchangeRate,
    priceStep,
    isMain,
    mainStep: mainCurrency.priceStep,
    now,
  };
}
