import { and, count, desc, eq, gt, isNotNull, ne, sql } from "drizzle-orm";
import type { SellingStart } from "#contract/admin/selling.ts";
import { spreadOverCategories } from "#domain/catalog/highlights.ts";
import { isInStock } from "#domain/catalog/listing.ts";
import { dayRatesOf } from "#domain/money/day-rates.ts";
import { paymentCurrency } from "#domain/money/payment-currency.ts";
import { PESOS } from "#domain/money/rates.ts";
import { USUAL_PRODUCTS } from "#domain/store/limits.ts";
import { inLanguage } from "#domain/text/language.ts";
import { DAY } from "#domain/time/durations.ts";
import { type Catalog, shelfFor } from "#server/catalog/shelf/snapshot.ts";
import { hasUsableCode } from "#server/orders/codes/coupons.ts";
import { exchangesOf } from "#server/orders/ledger/exchanges.ts";
import { ORDER_CURRENCY, orderLines, orders } from "#server/orders/records/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { keptRanking } from "#server/shopping/rankings/kept-ranking.ts";
import { currencyFormat } from "#server/terms/currencies/present.ts";
import { offeredForms } from "#server/terms/payment-forms/forms.ts";
import type { StoreTerms } from "#server/terms/store-terms/terms.ts";
import { tariffOf } from "#server/terms/zones/tariff.ts";
import { limitOf } from "./bill.ts";
import { readForSale } from "./sale-products.ts";

/** What a sale starts from: the store's usual products and province, and the terms that staff choose among. */

const LATELY_DAYS = 30;
const LATEST_ORDERS = 1000;

/** By orders and not by units, since each order is a tap. */
const soldLately = keptRanking((db, now) =>
  db
    .select({ productId: orderLines.productId, count: count() })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(
      and(gt(orders.createdAt, new Date(now.getTime() - LATELY_DAYS * DAY)), ne(orders.state, "cancelled")),
    )
    .groupBy(orderLines.productId)
    .orderBy(
      desc(sql`count(*) filter (where ${orders.channel} = 'counter')`),
      desc(count()),
      orderLines.productId,
    )
    .execute(),
);

async function usualProducts(db: Db, catalog: Catalog, now: Date): Promise<number[]> {
  const sold = (await soldLately(db, now)).flatMap(
    ({ productId }) => catalog.byId.get(productId ?? 0)?.id ?? [],
  );
  const others =
    sold.length < USUAL_PRODUCTS
      ? spreadOverCategories(catalog.products.filter(isInStock), USUAL_PRODUCTS)
      : [];
  return [...new Set([...sold, ...others.map(({ id }) => id)])].slice(0, USUAL_PRODUCTS);
}

async function usualProvince(db: Db, { zones }: StoreTerms): Promise<string | null> {
  const latest = db
    .select({ province: orders.province })
    .from(orders)
    .orderBy(desc(orders.id))
    .limit(LATEST_ORDERS)
    .as("latest");
  const [usual] = await db
    .select({ province: latest.province })
    .from(latest)
    .where(isNotNull(latest.province))
    .groupBy(latest.province)
    .orderBy(desc(count()), latest.province)
    .limit(1);
  const [first, second] = tariffOf(zones);
  return usual?.province ?? (first && !second ? first.province : null);
}

/** A shop that keeps its prices in dollars still charges most people at its door in pesos. */
async function usualCurrency(db: Db, { currencies }: StoreTerms): Promise<string> {
  const latest = db
    .select({ channel: orders.channel, currency: ORDER_CURRENCY.as("code") })
    .from(orders)
    .orderBy(desc(orders.id))
    .limit(LATEST_ORDERS)
    .as("latest");
  const used = await db
    .select({ code: latest.currency })
    .from(latest)
    .where(ne(latest.channel, "web"))
    .groupBy(latest.currency)
    .orderBy(
      desc(sql`count(*) filter (where ${latest.channel} = 'counter')`),
      desc(count()),
      latest.currency,
    );
  const codes = currencies.map(({ code }) => code);
  return paymentCurrency(codes, used.find(({ code }) => codes.includes(code))?.code ?? PESOS);
}

export async function startSelling(services: Services, visitor: Visitor): Promise<SellingStart> {
  const { db } = services;
  const shelf = await shelfFor(services, visitor);
  const store = shelf.catalog.terms;
  const dayRates = dayRatesOf(store.currencies);
  return {
    products: await readForSale(db, shelf, await usualProducts(db, shelf.catalog, shelf.terms.now)),
    currencies: store.currencies.map((currency) => ({
      code: currency.code,
      exchanges: exchangesOf({ currency: currencyFormat(currency), dayRates }, store.currencies),
    })),
    currency: await usualCurrency(db, store),
    payment_forms: offeredForms(services, store)
      .filter(({ kind }) => kind !== "cash")
      .map(({ id, name, currencyCodes }) => ({
        id,
        name: inLanguage(name, visitor.language),
        currencies: currencyCodes,
      })),
    province: await usualProvince(db, store),
    has_codes: await hasUsableCode(db, store, shelf.terms.now),
    discount_limit: limitOf(visitor, store),
  };
}
