import { listShippingMethods, showShipmentCalculation } from "#contract/shipping.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { shippingMethods } from "./delivery.ts";
import { tariffOf } from "./tariff.ts";

export function shippingRoutes(api: Api, services: Services): void {
  api.openapi(listShippingMethods, async (c) => {
    const { terms } = await services.catalog.current();
    return c.json({ data: shippingMethods(terms.settings, c.var.visitor.language) }, 200);
  });

  api.openapi(showShipmentCalculation, async (c) => {
    const { terms } = await services.catalog.current();
    const data = {
      id: "province_and_municipality" as const,
      calculation_data: tariffOf(terms.zones),
    };
    return c.json({ data, currency: terms.mainCurrency.code }, 200);
  });
}
