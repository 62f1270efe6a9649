import { catalogAdminRoutes } from "#server/catalog/admin/routes.ts";
import { missedSearchAdminRoutes } from "#server/catalog/missed-searches/admin-routes.ts";
import { synonymAdminRoutes } from "#server/catalog/synonyms/admin-routes.ts";
import { backupAdminRoutes } from "#server/office/backup/admin-routes.ts";
import { dispatchAdminRoutes } from "#server/office/dispatch/admin-routes.ts";
import { importAdminRoutes } from "#server/office/importing/admin-routes.ts";
import { stockHistoryAdminRoutes } from "#server/office/stock-history/admin-routes.ts";
import { todayAdminRoutes } from "#server/office/today/admin-routes.ts";
import { orderAdminRoutes } from "#server/orders/admin/routes.ts";
import { transferSmsAdminRoutes } from "#server/orders/transfer-sms/admin-routes.ts";
import { adminGate } from "#server/people/admin-requests/gate.ts";
import { logAdminRoutes } from "#server/people/change-log/admin-routes.ts";
import { teamAdminRoutes } from "#server/people/team/admin-routes.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { subscriberAdminRoutes } from "#server/shopping/newsletter/admin-routes.ts";
import { pageAdminRoutes } from "#server/shopping/pages/admin-routes.ts";
import { ratingAdminRoutes } from "#server/shopping/ratings/admin-routes.ts";
import { currencyAdminRoutes } from "#server/terms/currencies/admin-routes.ts";
import { discountAdminRoutes } from "#server/terms/discounts/admin-routes.ts";
import { paymentFormAdminRoutes } from "#server/terms/payment-forms/admin-routes.ts";
import { pictureAdminRoutes } from "#server/terms/pictures/admin-routes.ts";
import { settingsAdminRoutes } from "#server/terms/settings/admin-routes.ts";
import { mailAdminRoutes } from "#server/terms/settings/mail-routes.ts";
import { zoneAdminRoutes } from "#server/terms/zones/admin-routes.ts";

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
  stockHistoryAdminRoutes,
  currencyAdminRoutes,
  discountAdminRoutes,
  zoneAdminRoutes,
  pictureAdminRoutes,
  importAdminRoutes,
  orderAdminRoutes,
  dispatchAdminRoutes,
  transferSmsAdminRoutes,
  paymentFormAdminRoutes,
  backupAdminRoutes,
];

export function adminRoutes(api: Api, services: Services): void {
  api.use("/api/admin/*", adminGate(api));
  for (const addRoutes of FEATURES) addRoutes(api, services);
}
