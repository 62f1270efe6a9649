import { and, eq, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import type { AdminProductQuery, AdminProductSummary, ProductFilter } from "#contract/admin/products.ts";
import type { Page } from "#contract/envelopes.ts";
import type { ProductView } from "#domain/catalog/product-views.ts";
import { closedUp, piecesOf } from "#domain/text/joining-marks.ts";
import type { Language } from "#domain/text/language.ts";
import { fold } from "#domain/text/text.ts";
import { type Db, onlyRow, queryRows } from "#server/platform/database/database.ts";
import { giveWay } from "#server/platform/give-way.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { oncePer } from "#server/platform/memo.ts";
import type { Services } from "#server/platform/services/services.ts";
import { mainCurrencyCode } from "#server/terms/currencies/read.ts";
import { hasIdIn } from "../products/load-products.ts";
import { productMessages } from "../products/messages.ts";
import { summarise } from "../products/present-admin.ts";
import { BY_NAME, isLowOnStock, needsPrice, type ProductRow, products } from "../products/tables.ts";
import { lockProducts } from "../products/write.ts";
import { followCatalog, type Since } from "../shelf/changes.ts";

const MAX_SEARCH_WORDS = 12;

/** Each product's names and SKU, folded, by its id. Unlike the shop's snapshot, with unpublished products. */
type Names = Map<number, string>;

async function loadNames(tx: Db, since?: Since<Names>): Promise<Names> {
  const text = sql`concat_ws(' ', ${products.name} ->> 'es', ${products.name} ->> 'en', ${products.sku})`;
  const { rows } = onlyRow(
    await queryRows<{ rows: [number, string][] | null }>(
      tx,
      sql`select json_agg(json_build_array(id, ${text})) as rows from ${products}
          where ${since ? hasIdIn(since.productIds) : sql`true`}`,
    ),
  );
  const names: Names = since?.earlier ?? new Map();
  for (const id of since?.productIds ?? []) names.delete(id);
  for (const [id, name] of rows ?? []) {
    names.set(id, fold(closedUp(name)));
    // Searches may be reading the earlier names, and must not meet them half changed.
    if (!since) await giveWay();
  }
  return names;
}

/** In memory, since no index that every PostgreSQL host allows finds a part of a word cheaply. */
const namesReader = oncePer((db: Db) => followCatalog(db, loadNames));

/** The products that have every word, or part of a word, in a name or the SKU. Not for use inside a transaction. */
export async function idsWithWords(db: Db, search: string): Promise<number[]> {
  const words = fold(piecesOf(search).join(" ")).split(" ").slice(0, MAX_SEARCH_WORDS);
  if (!words[0]) return [];
  const ids: number[] = [];
  (await namesReader(db)()).forEach((name, id) => {
    if (words.every((word) => name.includes(word))) ids.push(id);
  });
  return ids;
}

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
