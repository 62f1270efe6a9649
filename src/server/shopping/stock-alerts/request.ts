import type { StockAlertInput } from "#contract/stock-alerts.ts";
import { isInStock } from "#domain/catalog/listing.ts";
import { DAY, inSeconds } from "#domain/time/durations.ts";
import { catalogMessages } from "#server/catalog/products/messages.ts";
import { currentCatalog } from "#server/catalog/shelf/snapshot.ts";
import { enforceAddressLimit, enforceLimit, type Limit } from "#server/platform/http/rate-limit.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { stockAlertMessages } from "./messages.ts";
import { stockAlerts } from "./tables.ts";

const BY_EMAIL: Limit = { name: "stock-alert-email", max: 20, seconds: inSeconds(DAY) };
const BY_ADDRESS: Limit = { name: "stock-alert-address", max: 300, seconds: 3600 };

/** Asking again renews the one request. */
export async function requestAlert(
  services: Services,
  visitor: Visitor,
  input: StockAlertInput,
): Promise<void> {
  const { product_id: productId, email } = input;
  const product = (await currentCatalog(services)).byId.get(productId);
  if (!product) throw fieldRefusal("product_id", catalogMessages.unknownProduct);
  if (isInStock(product)) throw new Refusal(409, stockAlertMessages.inStock);
  await enforceLimit(services, BY_EMAIL, email);
  await enforceAddressLimit(services, BY_ADDRESS, visitor);

  const renewal = { language: visitor.language, requestedAt: services.now() };
  await services.db
    .insert(stockAlerts)
    .values({ productId, email, owner: visitor.owner, ...renewal })
    .onConflictDoUpdate({ target: [stockAlerts.productId, stockAlerts.email], set: renewal });
}
