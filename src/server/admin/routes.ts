import { backupAdminRoutes } from "../backup/admin-routes.ts";
import { catalogAdminRoutes } from "../catalog/admin-routes.ts";
import { logAdminRoutes } from "../change-log/admin-routes.ts";
import { currencyAdminRoutes } from "../currencies/admin-routes.ts";
import { deliveryAdminRoutes } from "../deliveries/admin-routes.ts";
import { discountAdminRoutes } from "../discounts/admin-routes.ts";
import { importAdminRoutes } from "../importing/admin-routes.ts";
import { mailAdminRoutes } from "../mail-setup/admin-routes.ts";
import { subscriberAdminRoutes } from "../newsletter/admin-routes.ts";
import { orderAdminRoutes } from "../orders/admin-routes.ts";
import { pageAdminRoutes } from "../pages/admin-routes.ts";
import { paymentFormAdminRoutes } from "../payments/admin-routes.ts";
import { pictureAdminRoutes } from "../pictures/admin-routes.ts";
import type { Api } from "../platform/http/api.ts";
import { ratingAdminRoutes } from "../ratings/admin-routes.ts";
import { missedSearchAdminRoutes, synonymAdminRoutes } from "../search/admin-routes.ts";
import type { Services } from "../services.ts";
import { settingsAdminRoutes } from "../settings/admin-routes.ts";
import { shippingAdminRoutes } from "../shipping/admin-routes.ts";
import { teamAdminRoutes } from "../team/admin-routes.ts";
import { todayAdminRoutes } from "../today/admin-routes.ts";
import { transferSmsAdminRoutes } from "../transfer-sms/admin-routes.ts";
import { adminGate } from "./gate.ts";

const FEATURES = [
  ratingAdminRoutes,
  subscriberAdminRoutes,
  synonymAdminRoutes,
  missedSearchAdminRoutes,
  pageAdminRoutes,
  todayAdminRoutes,
  settingsAdminRoutes,
  mailAdminRoutes,
  teamAdminRoutes,
  logAdminRoutes,
  catalogAdminRoutes,
  currencyAdminRoutes,
  discountAdminRoutes,
  shippingAdminRoutes,
  pictureAdminRoutes,
  importAdminRoutes,
  orderAdminRoutes,
  deliveryAdminRoutes,
  transferSmsAdminRoutes,
  paymentFormAdminRoutes,
  backupAdminRoutes,
];

export function adminRoutes(api: Api, services: Services): void {
  api.use("/api/admin/*", adminGate(api));
  for (const addRoutes of FEATURES) addRoutes(api, services);
}
