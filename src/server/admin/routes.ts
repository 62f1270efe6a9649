import { orderAdminRoutes } from "../orders/admin-routes.ts";
import { paymentFormAdminRoutes } from "../payments/admin-routes.ts";
import { pictureAdminRoutes } from "../pictures/admin-routes.ts";
import type { Api } from "../platform/http/api.ts";
import type { Services } from "../services.ts";
import { adminGate } from "./gate.ts";

const FEATURES = [pictureAdminRoutes, orderAdminRoutes, paymentFormAdminRoutes];

export function adminRoutes(api: Api, services: Services): void {
  api.use("/api/admin/*", adminGate(api));
  for (const addRoutes of FEATURES) addRoutes(api, services);
}
