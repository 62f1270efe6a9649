import { and, eq, inArray, isNotNull, isNull, or, type SQL, sql } from "drizzle-orm";
import type { AdminProductQuery, AdminProductSummary, ProductFilter } from "#contract/admin/products.ts";
import type { Page } from "#contract/envelopes.ts";
import type { ProductView } from "#domain/catalog/product-views.ts";
import type { Language } from "#domain/text/language.ts";
import type { Author } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { hasIdIn } from "../products/load-products.ts";
import { productMessages } from "../products/messages.ts";
import { summariseAll } from "../products/present-admin.ts";
import {
  BY_NAME,
  categories,
  hasParts,
  isLowOnStock,
  needsPrice,
  type ProductRow,
  products,
} from "../products/tables.ts";
import { lockProducts } from "../products/write.ts";
import { idsWithWords } from "./name-search.ts";

const PAGE_SIZE = 25;

const isCurrent = isNull(products.archivedAt);
/** Less than a step cannot be sold. A part's quantity is in thousandths. */
const isSoldOut = sql`(stock < step or (${hasParts} and exists (
  select from jsonb_array_elements(products.parts) held join products part on part.id = (held ->> 'productId')::int
  where part.archived_at is not null or part.stock * 1000 < (held ->> 'quantity')::numeric * products.step
)))`;
const VIEWS: Record<ProductView, SQL | undefined> = {
  // No archived product is published, but saying so lets the list use its index.
  published: and(isCurrent, eq(products.isPublished, true)),
  unpublished: and(isCurrent, eq(products.isPublished, false)),
  low_stock: isLowOnStock,
  sold_out: and(isCurrent, isSoldOut),
  zero_price: needsPrice,
  // A combo's cost is its parts', which are listed instead.
  no_cost: and(isCurrent, isNull(products.cost), sql`not ${hasParts}`),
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
        ? inArray(
            products.categoryId,
            db
              .select({ id: categories.id })
              .from(categories)
              .where(or(eq(categories.id, category), eq(categories.parentId, category))),
          )
        : isNull(products.categoryId),
    search ? hasIdIn(await idsWithWords(db, search)) : undefined,
  );
}

export async function findProducts(
  db: Db,
  viewer: Author,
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
  const summaries = await summariseAll(db, rows, viewer);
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
