import { sql } from "drizzle-orm";
import type { Product } from "#contract/catalog.ts";
import { inLanguage } from "#domain/language.ts";
import { relatedTo } from "#domain/listing.ts";
import type { Db } from "../platform/database/database.ts";
import { preparedSql, slot } from "../platform/database/prepared.ts";
import { sharedRead } from "../platform/database/shared-read.ts";
import { Refusal } from "../platform/http/refusal.ts";
import { oncePer } from "../platform/memo.ts";
import { presentReviews, REVIEWS_OF_PRODUCT, type Reviews } from "../ratings/published.ts";
import { catalogMessages } from "./messages.ts";
import { presentListed } from "./present.ts";
import type { Shelf } from "./shelf.ts";
import type { Catalog } from "./snapshot.ts";
import { type ProductRow, products } from "./tables.ts";

function found(product: ProductRow | undefined): ProductRow {
  if (!product) throw new Refusal(404, catalogMessages.unknownProduct);
  return product;
}

/** What the catalogue's snapshot lacks. */
const selectLive = preparedSql<Reviews & { id: number; stock: number | null }>(
  sql`select id, stock, reviews.* from ${products}, lateral (${REVIEWS_OF_PRODUCT}) reviews
      where id in (select unnest(${slot("ids")}::int[]))`,
);
const liveReader = oncePer((db: Db) => sharedRead((ids: number[]) => selectLive(db, { ids })));

export async function describeProduct(db: Db, shelf: Shelf, slug: string): Promise<Product> {
  const product = found(shelf.catalog.bySlug.get(slug));
  const live = (await liveReader(db)(product.id)).find(({ id }) => id === product.id);
  return {
    ...presentListed(product, shelf),
    sku: product.sku,
    full_description: inLanguage(product.fullDescription, shelf.terms.language),
    stock: live?.stock ?? null,
    ...presentReviews(live),
  };
}

export function relatedProducts(catalog: Catalog, idOrSlug: string): ProductRow[] {
  const product = found(catalog.bySlug.get(idOrSlug) ?? catalog.byId.get(Number(idOrSlug)));
  return relatedTo(product, catalog.products);
}
