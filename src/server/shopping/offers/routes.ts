import { listCartRules, listDiscounts } from "#contract/discounts.ts";
import { isRunning } from "#domain/money/discounts.ts";
import { shelfFor } from "#server/catalog/shelf/snapshot.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { presentDiscount } from "#server/terms/discounts/present.ts";
import { cartRules } from "./cart-discounts.ts";

export function offerRoutes(api: Api, services: Services): void {
  api.openapi(listDiscounts, async (c) => {
    const { terms } = await shelfFor(services, c.var.visitor);
    const data = terms.discounts
      .filter((discount) => isRunning(discount, terms.now))
      .map((discount) => presentDiscount(discount, terms));
    return c.json({ data, currency: terms.currency.code }, 200);
  });

  api.openapi(listCartRules, async (c) => {
    return c.json({ data: cartRules(await shelfFor(services, c.var.visitor)) }, 200);
  });
}
