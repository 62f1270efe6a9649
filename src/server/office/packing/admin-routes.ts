import * as calls from "#contract/admin/packing.ts";
import { readOrder } from "#server/orders/admin/views.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { deliveryPriceFor } from "./delivery-price.ts";
import { findSubstitutes } from "./substitutes.ts";

export function packingAdminRoutes(api: Api, services: Services): void {
  api.openapi(calls.listSubstitutes, async (c) => {
    const order = await readOrder(services.db, c.req.valid("param").id);
    const data = await findSubstitutes(services, order, c.req.valid("query"), c.var.visitor.language);
    return c.json({ data, currency: order.currency.short_name }, 200);
  });

  api.openapi(calls.showDeliveryPrice, async (c) => {
    const order = await readOrder(services.db, c.req.valid("param").id);
    const amount = await deliveryPriceFor(services, order, c.req.valid("query"));
    return c.json({ data: { amount, currency: order.currency.short_name } }, 200);
  });
}
