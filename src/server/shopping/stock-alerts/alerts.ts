import { eq, lt } from "drizzle-orm";
import type { StockAlertInput } from "#contract/stock-alerts.ts";
import { isInStock } from "#domain/catalog/listing.ts";
import { inLanguage } from "#domain/text/language.ts";
import { DAY, inSeconds } from "#domain/time/durations.ts";
import { hasIdIn } from "#server/catalog/products/load-products.ts";
import { catalogMessages } from "#server/catalog/products/messages.ts";
import { productsById } from "#server/catalog/products/sellable.ts";
import { type ProductRow, products } from "#server/catalog/products/tables.ts";
import { currentCatalog } from "#server/catalog/shelf/snapshot.ts";
import { enforceAddressLimit, enforceLimit, type Limit } from "#server/platform/http/rate-limit.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import { type Mail, queueMail } from "#server/platform/mail/queue-mail.ts";
import type { Services } from "#server/platform/services/services.ts";
import { stockAlertMessages as messages, stockAlertMessages } from "./messages.ts";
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

const LIFETIME = 90 * DAY;
/** The rest wait for the next run, so that a big restock does not hold up the mail of orders. */
const ALERTS_PER_RUN = 100;

function alertMail(alert: typeof stockAlerts.$inferSelect, product: ProductRow, publicUrl: string): Mail {
  const { email, language } = alert;
  const name = inLanguage(product.name, language);
  return {
    to: email,
    language,
    subject: messages.subject(name)[language],
    paragraphs: [messages.isBack(name)[language], messages.onlyOnce[language]],
    action: {
      label: messages.view[language],
      url: `${publicUrl}/products/${encodeURIComponent(product.slug)}`,
    },
  };
}

/** Reads the stock itself, so any way of restocking a product counts. */
export async function sendStockAlerts(services: Services): Promise<void> {
  const { db, config, now } = services;
  await db.delete(stockAlerts).where(lt(stockAlerts.requestedAt, new Date(now().getTime() - LIFETIME)));
  const awaited = await db.selectDistinct({ id: stockAlerts.productId }).from(stockAlerts);
  const found = await productsById(
    db,
    awaited.map(({ id }) => id),
  );
  const backIds = [...found.values()].filter((row) => row.isPublished && isInStock(row)).map(({ id }) => id);
  if (backIds.length === 0) return;
  await db.transaction(async (tx) => {
    const due = await tx
      .select({ alert: stockAlerts, product: products })
      .from(stockAlerts)
      .innerJoin(products, eq(products.id, stockAlerts.productId))
      .where(hasIdIn(backIds))
      .orderBy(stockAlerts.id)
      .limit(ALERTS_PER_RUN)
      .for("update", { of: stockAlerts, skipLocked: true });
    for (const { alert, product } of due) {
      await tx.delete(stockAlerts).where(eq(stockAlerts.id, alert.id));
      await queueMail(tx, services, alertMail(alert, product, config.publicUrl));
    }
  });
}
