import { sql } from "drizzle-orm";
import type { Product, ProductPage, ProductQuery } from "#contract/catalog.ts";
import { aisleOf } from "#domain/catalog/category-tree.ts";
import { relatedTo } from "#domain/catalog/listing.ts";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import { isCombo } from "#domain/catalog/sold-as.ts";
import { inLanguage } from "#domain/text/language.ts";
import { catalogMessages } from "#server/catalog/products/messages.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import { productsById } from "#server/catalog/products/sellable.ts";
import { products } from "#server/catalog/products/tables.ts";
import { presentCategory, presentListed, presentParts } from "#server/catalog/shelf/present.ts";
import { pageOfHits } from "#server/catalog/shelf/price-list.ts";
import type { Catalog, Shelf } from "#server/catalog/shelf/snapshot.ts";
import type { Db } from "#server/platform/database/database.ts";
import { listSlot, preparedSql } from "#server/platform/database/prepared.ts";
import { sharedRead } from "#server/platform/database/shared-read.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { oncePer } from "#server/platform/memo.ts";
import { presentReviews, REVIEWS_OF_PRODUCT, type Reviews } from "../ratings/published.ts";

export function listProducts(shelf: Shelf, query: ProductQuery): ProductPage {
  const { min = 0, max = Number.POSITIVE_INFINITY } = query;
  if (min > max) throw fieldRefusal("min", catalogMessages.minAboveMax);

  const window = pageWindow(query, shelf.catalog.terms.settings.shopPageSize);
  const { hits, total, ...facts } = pageOfHits(shelf, query, window);
  const shown = hits.map(({ product, rank }) =>
    Object.assign(presentListed(product, shelf), { text_rank: rank }),
  );
  return {
    data: toPage(shown, total, window, shelf.terms.language),
    ...facts,
    aisle: aisleOf(query.category, shelf.catalog.categories)?.map((category) =>
      presentCategory(category, shelf.terms.language),
    ),
    currency: shelf.terms.currency.code,
  };
}

function found(product: Sellable | undefined): Sellable {
  if (!product) throw new Refusal(404, catalogMessages.unknownProduct);
  return product;
}

/** What the catalogue's snapshot lacks. */
const selectLive = preparedSql<Reviews & { id: number; stock: number | null }>(
  sql`select id, stock::float8, reviews.* from ${products}, lateral (${REVIEWS_OF_PRODUCT}) reviews
      where id = any(${listSlot("ids", "int")})`,
);
const liveReader = oncePer((db: Db) => sharedRead((ids: number[]) => selectLive(db, { ids })));

export async function describeProduct(db: Db, shelf: Shelf, slug: string): Promise<Product> {
  const product = found(shelf.catalog.bySlug.get(slug));
  const live = (await liveReader(db)(product.id)).find(({ id }) => id === product.id);
  const combo = isCombo(product) && (await productsById(db, [product.id])).get(product.id);
  return {
    ...presentListed(product, shelf),
    sku: product.sku,
    full_description: inLanguage(product.fullDescription, shelf.terms.language),
    parts: presentParts(product, shelf.terms),
    stock: combo ? fromThousandths(combo.stock) : (live?.stock ?? null),
    ...presentReviews(live),
  };
}

export function relatedProducts(catalog: Catalog, idOrSlug: string): Sellable[] {
  const product = found(catalog.bySlug.get(idOrSlug) ?? catalog.byId.get(Number(idOrSlug)));
  return relatedTo(product, catalog.products, catalog.categories);
}
