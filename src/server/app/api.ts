import { familyAdminRoutes } from "#server/catalog/admin/family-routes.ts";
import { catalogAdminRoutes } from "#server/catalog/admin/routes.ts";
import { missedSearchAdminRoutes } from "#server/catalog/missed-searches/admin-routes.ts";
import { synonymAdminRoutes } from "#server/catalog/synonyms/admin-routes.ts";
import { simulatorRoutes } from "#server/gateways/registry/simulator-routes.ts";
import { accountingAdminRoutes } from "#server/office/accounting/admin-routes.ts";
import { backupAdminRoutes } from "#server/office/backup/admin-routes.ts";
import { claimAdminRoutes } from "#server/office/claims/admin-routes.ts";
import { customerAdminRoutes } from "#server/office/customers/admin-routes.ts";
import { dayPlanningAdminRoutes } from "#server/office/days/admin-routes.ts";
import { dispatchAdminRoutes } from "#server/office/dispatch/admin-routes.ts";
import { homeScreenAdminRoutes } from "#server/office/home-screen/admin-routes.ts";
import { importAdminRoutes } from "#server/office/importing/admin-routes.ts";
import { packingAdminRoutes } from "#server/office/packing/admin-routes.ts";
import { pulseAdminRoutes } from "#server/office/pulse/admin-routes.ts";
import { queueAdminRoutes } from "#server/office/queue/admin-routes.ts";
import { reportAdminRoutes } from "#server/office/reports/admin-routes.ts";
import { staffOrderAdminRoutes } from "#server/office/staff-orders/admin-routes.ts";
import { stockHistoryAdminRoutes } from "#server/office/stock-history/admin-routes.ts";
import { telegramAdminRoutes } from "#server/office/telegram/admin-routes.ts";
import { tillAdminRoutes } from "#server/office/till/admin-routes.ts";
import { todayAdminRoutes } from "#server/office/today/admin-routes.ts";
import { whatsAppAdminRoutes } from "#server/office/whatsapp/admin-routes.ts";
import { dayRoutes } from "#server/orders/admin/day-routes.ts";
import { returnRoutes } from "#server/orders/admin/return-routes.ts";
import { orderAdminRoutes } from "#server/orders/admin/routes.ts";
import { orderRoutes, paymentRoutes } from "#server/orders/buyer/routes.ts";
import { noticeRoutes } from "#server/orders/charges/notices.ts";
import { claimRoutes } from "#server/orders/claims/routes.ts";
import { orderPictureAdminRoutes, orderPictureRoutes } from "#server/orders/pictures/routes.ts";
import { proofAdminRoutes } from "#server/orders/proof/admin-routes.ts";
import { transferSmsAdminRoutes } from "#server/orders/transfer-sms/admin-routes.ts";
import { accountRoutes } from "#server/people/accounts/routes.ts";
import { sessionUser } from "#server/people/accounts/sessions.ts";
import { adminGate } from "#server/people/admin-requests/gate.ts";
import { recognizeRepeatedEdits } from "#server/people/admin-requests/repeats.ts";
import { beneficiaryRoutes } from "#server/people/beneficiaries/routes.ts";
import { changeLogAdminRoutes } from "#server/people/change-log/admin-routes.ts";
import { teamAdminRoutes } from "#server/people/team/admin-routes.ts";
import { type Api, createBareApi } from "#server/platform/http/api.ts";
import { healthRoutes } from "#server/platform/http/health.ts";
import { mediaRoutes } from "#server/platform/http/media-routes.ts";
import type { Services } from "#server/platform/services/services.ts";
import { reminderOnOrder } from "#server/shopping/basket-reminders/reminders.ts";
import { basketReminderRoutes } from "#server/shopping/basket-reminders/routes.ts";
import { browsingRoutes } from "#server/shopping/browsing/routes.ts";
import { cartRoutes } from "#server/shopping/cart/routes.ts";
import { checkoutRoutes } from "#server/shopping/checkout/routes.ts";
import { codeRoutes } from "#server/shopping/codes/routes.ts";
import { destinationRoutes } from "#server/shopping/destination/routes.ts";
import { frameRoutes } from "#server/shopping/frame/routes.ts";
import { homeRoutes } from "#server/shopping/home/routes.ts";
import { shoppingListRoutes } from "#server/shopping/lists/routes.ts";
import { subscriberAdminRoutes } from "#server/shopping/newsletter/admin-routes.ts";
import { newsletterRoutes } from "#server/shopping/newsletter/routes.ts";
import { offerRoutes } from "#server/shopping/offers/routes.ts";
import { offlineRoutes } from "#server/shopping/offline/routes.ts";
import { openOrderRoutes } from "#server/shopping/open-orders/routes.ts";
import { orderHistoryRoutes } from "#server/shopping/order-history/routes.ts";
import { pageAdminRoutes } from "#server/shopping/pages/admin-routes.ts";
import { pageRoutes } from "#server/shopping/pages/routes.ts";
import { ratingAdminRoutes } from "#server/shopping/ratings/admin-routes.ts";
import { ratingRoutes } from "#server/shopping/ratings/routes.ts";
import { cartNews } from "#server/shopping/shared-carts/news.ts";
import { sharedCartRoutes } from "#server/shopping/shared-carts/routes.ts";
import { stockAlertRoutes } from "#server/shopping/stock-alerts/routes.ts";
import { storeInfoRoutes } from "#server/shopping/store-info/routes.ts";
import { wishlistRoutes } from "#server/shopping/wishlist/routes.ts";
import { currencyAdminRoutes } from "#server/terms/currencies/admin-routes.ts";
import { discountAdminRoutes } from "#server/terms/discounts/admin-routes.ts";
import { paymentFormAdminRoutes } from "#server/terms/payment-forms/admin-routes.ts";
import { pictureAdminRoutes } from "#server/terms/pictures/admin-routes.ts";
import { scheduleAdminRoutes } from "#server/terms/schedules/admin-routes.ts";
import { settingsAdminRoutes } from "#server/terms/settings/admin-routes.ts";
import { loadSettings } from "#server/terms/settings/row.ts";
import { zoneAdminRoutes } from "#server/terms/zones/admin-routes.ts";

const ADMIN_FEATURES = [
  ratingAdminRoutes,
  subscriberAdminRoutes,
  synonymAdminRoutes,
  missedSearchAdminRoutes,
  pageAdminRoutes,
  todayAdminRoutes,
  pulseAdminRoutes,
  queueAdminRoutes,
  homeScreenAdminRoutes,
  telegramAdminRoutes,
  reportAdminRoutes,
  accountingAdminRoutes,
  settingsAdminRoutes,
  teamAdminRoutes,
  changeLogAdminRoutes,
  catalogAdminRoutes,
  familyAdminRoutes,
  stockHistoryAdminRoutes,
  currencyAdminRoutes,
  discountAdminRoutes,
  zoneAdminRoutes,
  scheduleAdminRoutes,
  dayRoutes,
  pictureAdminRoutes,
  importAdminRoutes,
  orderAdminRoutes,
  orderPictureAdminRoutes,
  proofAdminRoutes,
  returnRoutes,
  claimAdminRoutes,
  staffOrderAdminRoutes,
  customerAdminRoutes,
  whatsAppAdminRoutes,
  packingAdminRoutes,
  dayPlanningAdminRoutes,
  dispatchAdminRoutes,
  tillAdminRoutes,
  transferSmsAdminRoutes,
  paymentFormAdminRoutes,
  backupAdminRoutes,
];

function adminRoutes(api: Api, services: Services): void {
  api.use("/api/admin/*", adminGate(api), recognizeRepeatedEdits(services));
  for (const addRoutes of ADMIN_FEATURES) addRoutes(api, services);
}

const FEATURES: ((api: Api, services: Services) => void)[] = [
  accountRoutes,
  storeInfoRoutes,
  frameRoutes,
  destinationRoutes,
  pageRoutes,
  newsletterRoutes,
  browsingRoutes,
  homeRoutes,
  offlineRoutes,
  wishlistRoutes,
  ratingRoutes,
  stockAlertRoutes,
  offerRoutes,
  codeRoutes,
  (api, services) => cartRoutes(api, services, cartNews),
  shoppingListRoutes,
  sharedCartRoutes,
  paymentRoutes,
  beneficiaryRoutes,
  checkoutRoutes,
  orderHistoryRoutes,
  basketReminderRoutes,
  (api, services) => orderRoutes(api, services, reminderOnOrder),
  orderPictureRoutes,
  claimRoutes,
  openOrderRoutes,
  (api, services) => simulatorRoutes(api, services, async () => (await loadSettings(services.db)).isDemo),
  noticeRoutes,
  adminRoutes,
];

/** Whether a path is the API's to answer. Every other one is a page or a built file. */
export function isApiPath(path: string): boolean {
  return /^\/(api|sanctum|media|notices|simulators|unsubscribe)\/|^\/(healthz|manifest\.webmanifest|robots\.txt|sitemap\.xml)$/.test(
    path,
  );
}

export function createApi(services: Services): Api {
  const api = createBareApi(services, (c) => sessionUser(services, c));
  healthRoutes(api, services.db);
  mediaRoutes(api, services.media);
  for (const addRoutes of FEATURES) addRoutes(api, services);
  api.doc31("/api/openapi.json", { openapi: "3.1.0", info: { title: "Jabita", version: "1" } });
  return api;
}
