import { requestStockAlert } from "#contract/stock-alerts.ts";
import type { Api } from "../platform/http/api.ts";
import type { Services } from "../services.ts";
import { stockAlertMessages } from "./messages.ts";
import { requestAlert } from "./request.ts";

export function stockAlertRoutes(api: Api, services: Services): void {
  api.openapi(requestStockAlert, async (c) => {
    await requestAlert(services, c.var.visitor, c.req.valid("json"));
    return c.json({ message: stockAlertMessages.requested[c.var.visitor.language] }, 200);
  });
}
