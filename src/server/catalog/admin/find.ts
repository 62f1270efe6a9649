import { and, eq, isNotNull, isNull, type SQL } from "drizzle-orm";
import type { AdminProductQuery, AdminProductSummary, ProductFilter } from "#contract/admin/products.ts";
import type { Page } from "#contract/envelopes.ts";
import type { ProductView } from "#domain/catalog/product-views.ts";
import type { Language } from "#domain/text/language.ts";
import type { Db } from "#server/platform/database/database.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { mainCurrencyCode } from "#server/terms/currencies/read.ts";
import { hasIdIn } from "../products/load-products.ts";
import { productMessages } from "../products/messages.ts";
import { summarise } from "../products/present-admin.ts";
import { BY_NAME, isLowOnStock, needsPrice, type ProductRow, products } from "../products/tables.ts";
import { lockProducts } from "../products/write.ts";
import { idsWithWords } from "./name-search.ts";

const PAGE_SIZE = 25;

const isCurrent = isNull(products.archivedAt);
const VIEWS: Record<ProductView, SQL | undefined> = {
  // No archived product is published, but saying so lets the list use its index.
  published: and(isCurrent, eq(products.isPublished, true)),
  unpublished: and(isCurrent, eq(products.isPublished, false)),
  low_stock: isLowOnStock,
  sold_out: and(isCurrent, eq(products.stock, 0)),
  zero_price: needsPrice,
  archived: isNotNull(products.archivedAt),
};

/** The products that a filter names, as a condition. Not for use inside a transaction. */
export async function matching(
  db: Db,
  { search, category, show, ids }: ProductFilter & { ids?: number[] },
): Promise<SQL | undefined> {
  return and(
    ids ? hasIdIn(ids) : show ? undefined : isCurrent,
    show && VIEWS[show],
    category === undefined
      ? undefined
      : category
        ? eq(products.categoryId, category)
        : isNull(products.categoryId),
    search ? hasIdIn(await idsWithWords(db, search)) : undefined,
  );
}

export async function findProducts(
  { db, now }: Services,
  query: AdminProductQuery,
  language: Language,
): Promise<Page<AdminProductSummary>> {
  const window = pageWindow(query, PAGE_SIZE);
  const where = await matching(db, query);
  const rows = await db
    .select()
    .from(products)
    .where(where)
    .orderBy(BY_NAME, products.id)
    .limit(window.limit)
    .offset(window.offset);
  const currency = await mainCurrencyCode(db);
  const summaries = rows.map((row) => summarise(row, currency, now()));
  return toPage(summaries, await db.$count(products, where), window, language);
}

export async function findProduct(db: Db, id: number): Promise<ProductRow> {
  const [row] = await db.select().from(products).where(eq(products.id, id));
  if (!row) throw new Refusal(404, productMessages.unknown);
  return row;
}

export async function lockProduct(tx: Db, id: number): Promise<ProductRow> {
  await lockProducts(tx, [id]);
  return findProduct(tx, id);
}
