import { eq } from "drizzle-orm";
import type { Product } from "#contract/catalog.ts";
import { inLanguage } from "#domain/language.ts";
import { relatedTo } from "#domain/listing.ts";
import type { Db } from "../platform/database/database.ts";
import { Refusal } from "../platform/http/refusal.ts";
import { ratingOf, recentComments } from "../ratings/published.ts";
import { catalogMessages } from "./messages.ts";
import { presentListed } from "./present.ts";
import type { Shelf } from "./shelf.ts";
import type { Catalog } from "./snapshot.ts";
import { type ProductRow, products } from "./tables.ts";

function found(product: ProductRow | undefined): ProductRow {
  if (!product) throw new Refusal(404, catalogMessages.unknownProduct);
  return product;
}

export async function describeProduct(db: Db, shelf: Shelf, slug: string): Promise<Product> {
  const product = found(shelf.catalog.bySlug.get(slug));
  const [live] = await db.select({ stock: products.stock }).from(products).where(eq(products.id, product.id));
  return {
    ...presentListed(product, shelf),
    sku: product.sku,
    full_description: inLanguage(product.fullDescription, shelf.terms.language),
    stock: live?.stock ?? null,
    rating: await ratingOf(db, product.id),
    recent_comments: await recentComments(db, product.id),
  };
}

export function relatedProducts(catalog: Catalog, idOrSlug: string): ProductRow[] {
  const product = found(catalog.bySlug.get(idOrSlug) ?? catalog.byId.get(Number(idOrSlug)));
  return relatedTo(product, catalog.products);
}
