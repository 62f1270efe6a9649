import { listShippingMethods, showShipmentCalculation } from "#contract/shipping.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { shippingMethods } from "#server/terms/zones/delivery.ts";
import { tariffOf } from "#server/terms/zones/tariff.ts";

export function shippingRoutes(api: Api, services: Services): void {
  api.openapi(listShippingMethods, async (c) => {
    const terms = await currentTerms(services);
    return c.json({ data: shippingMethods(terms.settings, c.var.visitor.language) }, 200);
  });

  api.openapi(showShipmentCalculation, async (c) => {
    const terms = await currentTerms(services);
    const data = {
      id: "province_and_municipality" as const,
      calculation_data: tariffOf(terms.zones),
    };
    return c.json({ data, currency: terms.mainCurrency.code }, 200);
  });
}
