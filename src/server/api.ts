import {
  accountRoutes,
  emailConfirmationRoutes,
  passwordResetRoutes,
  sessionRoutes,
} from "./accounts/routes.ts";
import { sessionUser } from "./accounts/sessions.ts";
import { adminRoutes } from "./admin/routes.ts";
import { beneficiaryRoutes } from "./beneficiaries/routes.ts";
import { cartRoutes } from "./cart/routes.ts";
import { catalogRoutes } from "./catalog/routes.ts";
import { noticeRoutes } from "./charges/notices.ts";
import { checkoutRoutes } from "./checkout/routes.ts";
import { currencyRoutes } from "./currencies/routes.ts";
import { discountRoutes } from "./discounts/routes.ts";
import { frameRoutes } from "./frame/routes.ts";
import { simulatorRoutes } from "./gateways/registry.ts";
import { newsletterRoutes } from "./newsletter/routes.ts";
import { offlineRoutes } from "./offline/routes.ts";
import { openOrderRoutes } from "./open-orders/routes.ts";
import { orderHistoryRoutes } from "./orders/history-routes.ts";
import { orderRoutes } from "./orders/routes.ts";
import { pageRoutes } from "./pages/routes.ts";
import { paymentRoutes } from "./payments/routes.ts";
import { type Api, createBareApi } from "./platform/http/api.ts";
import { healthRoutes } from "./platform/http/health.ts";
import { mediaRoutes } from "./platform/media/routes.ts";
import { ratingRoutes } from "./ratings/routes.ts";
import { searchRoutes } from "./search/routes.ts";
import type { Services } from "./services.ts";
import { settingsRoutes } from "./settings/routes.ts";
import { sharedCartRoutes } from "./shared-carts/routes.ts";
import { shippingRoutes } from "./shipping/routes.ts";
import { shoppingListRoutes } from "./shopping-lists/routes.ts";
import { stockAlertRoutes } from "./stock-alerts/routes.ts";
import { wishlistRoutes } from "./wishlist/routes.ts";

const FEATURES = [
  sessionRoutes,
  accountRoutes,
  passwordResetRoutes,
  emailConfirmationRoutes,
  settingsRoutes,
  frameRoutes,
  pageRoutes,
  newsletterRoutes,
  currencyRoutes,
  catalogRoutes,
  offlineRoutes,
  searchRoutes,
  wishlistRoutes,
  ratingRoutes,
  stockAlertRoutes,
  discountRoutes,
  cartRoutes,
  shoppingListRoutes,
  sharedCartRoutes,
  shippingRoutes,
  paymentRoutes,
  beneficiaryRoutes,
  checkoutRoutes,
  orderHistoryRoutes,
  orderRoutes,
  openOrderRoutes,
  simulatorRoutes,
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
