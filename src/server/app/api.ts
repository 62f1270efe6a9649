import { simulatorRoutes } from "#server/gateways/registry/simulator-routes.ts";
import { paymentRoutes } from "#server/orders/buyer/payment-routes.ts";
import { orderRoutes } from "#server/orders/buyer/routes.ts";
import { noticeRoutes } from "#server/orders/charges/notices.ts";
import {
  accountRoutes,
  emailConfirmationRoutes,
  passwordResetRoutes,
  sessionRoutes,
} from "#server/people/accounts/routes.ts";
import { sessionUser } from "#server/people/accounts/sessions.ts";
import { beneficiaryRoutes } from "#server/people/beneficiaries/routes.ts";
import { type Api, createBareApi } from "#server/platform/http/api.ts";
import { healthRoutes } from "#server/platform/http/health.ts";
import { mediaRoutes } from "#server/platform/http/media-routes.ts";
import type { Services } from "#server/platform/services/services.ts";
import { browsingRoutes } from "#server/shopping/browsing/routes.ts";
import { searchRoutes } from "#server/shopping/browsing/search-routes.ts";
import { cartRoutes } from "#server/shopping/cart/routes.ts";
import { checkoutRoutes } from "#server/shopping/checkout/routes.ts";
import { frameRoutes } from "#server/shopping/frame/routes.ts";
import { shoppingListRoutes } from "#server/shopping/lists/routes.ts";
import { newsletterRoutes } from "#server/shopping/newsletter/routes.ts";
import { offerRoutes } from "#server/shopping/offers/routes.ts";
import { offlineRoutes } from "#server/shopping/offline/routes.ts";
import { openOrderRoutes } from "#server/shopping/open-orders/routes.ts";
import { orderHistoryRoutes } from "#server/shopping/order-history/routes.ts";
import { pageRoutes } from "#server/shopping/pages/routes.ts";
import { ratingRoutes } from "#server/shopping/ratings/routes.ts";
import { cartNews } from "#server/shopping/shared-carts/news.ts";
import { sharedCartRoutes } from "#server/shopping/shared-carts/routes.ts";
import { stockAlertRoutes } from "#server/shopping/stock-alerts/routes.ts";
import { currencyRoutes } from "#server/shopping/store-info/currency-routes.ts";
import { storeInfoRoutes } from "#server/shopping/store-info/routes.ts";
import { shippingRoutes } from "#server/shopping/store-info/shipping-routes.ts";
import { wishlistRoutes } from "#server/shopping/wishlist/routes.ts";
import { loadSettings } from "#server/terms/settings/row.ts";
import { adminRoutes } from "./admin-routes.ts";

const FEATURES: ((api: Api, services: Services) => void)[] = [
  sessionRoutes,
  accountRoutes,
  passwordResetRoutes,
  emailConfirmationRoutes,
  storeInfoRoutes,
  frameRoutes,
  pageRoutes,
  newsletterRoutes,
  currencyRoutes,
  browsingRoutes,
  offlineRoutes,
  searchRoutes,
  wishlistRoutes,
  ratingRoutes,
  stockAlertRoutes,
  offerRoutes,
  (api, services) => cartRoutes(api, services, cartNews),
  shoppingListRoutes,
  sharedCartRoutes,
  shippingRoutes,
  paymentRoutes,
  beneficiaryRoutes,
  checkoutRoutes,
  orderHistoryRoutes,
  orderRoutes,
  openOrderRoutes,
  (api: Api, services: Services) =>
    simulatorRoutes(api, services, async () => (await loadSettings(services.db)).isDemo),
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
