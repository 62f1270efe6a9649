import { requestStockAlert } from "#contract/stock-alerts.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { requestAlert } from "./alerts.ts";
import { stockAlertMessages } from "./messages.ts";

export function stockAlertRoutes(api: Api, services: Services): void {
  api.openapi(requestStockAlert, async (c) => {
    await requestAlert(services, c.var.visitor, c.req.valid("json"));
    const reply = (await services.sendsMail()) ? "requested" : "noted";
    return c.json({ message: stockAlertMessages[reply][c.var.visitor.language] }, 200);
  });
}
