import { and, eq, gt, isNull, lt, or } from "drizzle-orm";
import { inLanguage } from "#domain/text/language.ts";
import { DAY } from "#domain/time/durations.ts";
import { type ProductRow, products } from "#server/catalog/products/tables.ts";
import { type Mail, queueMail } from "#server/platform/mail/queue-mail.ts";
import type { Services } from "#server/platform/services/services.ts";
import { stockAlertMessages as messages } from "./messages.ts";
import { stockAlerts } from "./tables.ts";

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
  await db.transaction(async (tx) => {
    const due = await tx
      .select({ alert: stockAlerts, product: products })
      .from(stockAlerts)
      .innerJoin(products, eq(products.id, stockAlerts.productId))
      .where(and(eq(products.isPublished, true), or(isNull(products.stock), gt(products.stock, 0))))
      .orderBy(stockAlerts.id)
      .limit(ALERTS_PER_RUN)
      .for("update", { of: stockAlerts, skipLocked: true });
    for (const { alert, product } of due) {
      await tx.delete(stockAlerts).where(eq(stockAlerts.id, alert.id));
      await queueMail(tx, services, alertMail(alert, product, config.publicUrl));
    }
  });
}
