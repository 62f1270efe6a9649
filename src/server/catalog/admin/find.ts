import { and, eq, inArray, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import type { AdminProductQuery, AdminProductSummary, ProductFilter } from "#contract/admin-products.ts";
import type { Page } from "#contract/envelopes.ts";
import type { Language } from "#domain/language.ts";
import type { ProductView } from "#domain/product-views.ts";
import { fold } from "#domain/text.ts";
import type { Db } from "../../platform/database/database.ts";
import { pageWindow, toPage } from "../../platform/http/paging.ts";
import { Refusal } from "../../platform/http/refusal.ts";
import type { Services } from "../../services.ts";
import { isLowOnStock } from "../../stock/low-stock.ts";
import { lockProducts } from "../../stock/reserve.ts";
import { BY_NAME, type ProductRow, products } from "../tables.ts";
import { productMessages } from "./messages.ts";
import { mainCurrencyCode, summarise } from "./present.ts";

const PAGE_SIZE = 25;
const MAX_SEARCH_WORDS = 12;

const isCurrent = isNull(products.archivedAt);
const VIEWS: Record<ProductView, SQL | undefined> = {
  published: eq(products.isPublished, true),
  unpublished: and(isCurrent, eq(products.isPublished, false)),
  low_stock: isLowOnStock,
  sold_out: and(isCurrent, eq(products.stock, 0)),
  archived: isNotNull(products.archivedAt),
};

/** Every word must be in a name or the SKU. Decomposed, an accent is a mark after its letter, which the pattern skips. */
function hasWords(search: string): SQL {
  const words = fold(search).split(" ").slice(0, MAX_SEARCH_WORDS);
  if (!words[0]) return sql`false`;
  const patterns = words.map((word) => sql`${[...word].join("[\u0300-\u036f]*")}`);
  const text = sql`concat_ws(' ', ${products.name} ->> 'es', ${products.name} ->> 'en', ${products.sku})`;
  return sql`normalize(${text}, nfkd) ~* all (array[${sql.join(patterns, sql`, `)}]::text[])`;
}

export function matching({
  search,
  category,
  show,
  ids,
}: ProductFilter & { ids?: number[] }): SQL | undefined {
  return and(
    ids ? inArray(products.id, ids) : show ? undefined : isCurrent,
    show && VIEWS[show],
    category === undefined
      ? undefined
      : category
        ? eq(products.categoryId, category)
        : isNull(products.categoryId),
    search ? hasWords(search) : undefined,
  );
}

export async function findProducts(
  { db, now }: Services,
  query: AdminProductQuery,
  language: Language,
): Promise<Page<AdminProductSummary>> {
  const window = pageWindow(query, PAGE_SIZE);
  const where = matching(query);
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
