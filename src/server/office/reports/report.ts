import { isNotNull } from "drizzle-orm";
import type { Report, ReportQuery } from "#contract/admin/reports.ts";
import { PESOS } from "#domain/money/rates.ts";
import { noFigures } from "#domain/orders/sale-value.ts";
import type { Language } from "#domain/text/language.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { stepsOf } from "#domain/time/periods.ts";
import { products } from "#server/catalog/products/tables.ts";
import { readMainCurrency } from "#server/orders/views/main-amounts.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { readCurrencies } from "#server/terms/currencies/read.ts";
import { isExportable } from "./export-limit.ts";
import { presentOrders } from "./figures.ts";
import { sumStockLosses } from "./losses.ts";
import { periodOf } from "./period.ts";
import { rankCategories, rankProducts } from "./rank-goods.ts";
import { sumReceived } from "./received.ts";
import { valueStock } from "./stock-value.ts";
import { sumSales } from "./sum-sales.ts";

async function hasCostedProduct(db: Db): Promise<boolean> {
  return (
    (await db.select({ id: products.id }).from(products).where(isNotNull(products.cost)).limit(1)).length > 0
  );
}

/** Nothing is kept between reports, so none can be stale. */
export async function makeReport(
  { db, now }: Services,
  query: ReportQuery,
  language: Language,
): Promise<Report> {
  const period = periodOf(query, now());
  const { step, starts } = stepsOf(period);
  const isInPesos = query.in === "pesos";
  const main = await readMainCurrency(db);
  const currencies = await readCurrencies(db);
  const pesos = currencies.all.find(({ code }) => code === PESOS);
  const sums = await sumSales(db, { period, starts, isInPesos }, main);
  const sold = [...sums.products.values()];
  return {
    ...period,
    today: havanaDay(now()),
    currency: isInPesos ? PESOS : main.code,
    main_currency: main.code,
    offers_pesos: pesos !== undefined && (!pesos.isMain || main.changes > 0),
    has_costs: sums.totals.cost + sums.totals.spoiled > 0 || (await hasCostedProduct(db)),
    is_exportable: await isExportable(db, period),
    totals: { ...presentOrders(sums.totals), unpaid: sums.unpaid },
    unrated: sums.unrated,
    step,
    series: starts.map((from, position) => ({
      from,
      ...presentOrders(sums.steps.get(position) ?? noFigures()),
    })),
    channels: [...sums.channels]
      .map(([channel, figures]) => ({ channel, ...presentOrders(figures) }))
      .sort((a, b) => b.total - a.total || a.channel.localeCompare(b.channel)),
    categories: sold.length > 0 ? await rankCategories(db, sold, language) : [],
    products: await rankProducts(db, sold, query, language),
    received: await sumReceived(db, period),
    stock_losses: await sumStockLosses(db, period),
    stock: await valueStock(db, (isInPesos && pesos) || currencies.main),
  };
}
