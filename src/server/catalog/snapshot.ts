import { eq } from "drizzle-orm";
import { indexProducts } from "#domain/listing.ts";
import type { SearchIndex } from "#domain/search.ts";
import { type Db, onlyRow } from "../platform/database/database.ts";
import { loadSynonyms } from "../search/synonyms.ts";
import { loadStoreTerms, type StoreTerms } from "../settings/terms.ts";
import { loadProducts } from "./load-products.ts";
import { type CategoryRow, catalogVersion, categories, type ProductRow, products } from "./tables.ts";

/**
 * The published catalogue in memory, so that listing, sorting and searching use the same pricing rules
 * as an order does. A product's `stock` here only says whether it is sold out: the count may be old.
 */
export interface Catalog {
  terms: StoreTerms;
  /** In the shop's default order. */
  products: ProductRow[];
  byId: Map<number, ProductRow>;
  bySlug: Map<string, ProductRow>;
  /** Those that have products, in the merchant's order. */
  categories: Map<number, CategoryRow>;
  synonyms: string[][];
  searchIndex(): SearchIndex;
}

export interface CatalogCache {
  /** Never stale: each call compares the database's version. Not for use inside a transaction. */
  current(): Promise<Catalog>;
}

export function createCatalogCache(db: Db): CatalogCache {
  let cached: { version: number; catalog: Promise<Catalog> } | undefined;
  return {
    async current() {
      const { version } = onlyRow(await db.select().from(catalogVersion));
      if (cached?.version !== version) {
        cached = { version, catalog: loadCatalog(db) };
        cached.catalog.catch(() => {
          cached = undefined;
        });
      }
      return cached.catalog;
    },
  };
}

async function loadCatalog(db: Db): Promise<Catalog> {
  const terms = await loadStoreTerms(db);
  const rows = await loadProducts(db, eq(products.isPublished, true));
  const categoryRows = await db.select().from(categories).orderBy(categories.position, categories.id);
  const used = new Set(rows.map((row) => row.categoryId));
  const categoryById = new Map(categoryRows.filter(({ id }) => used.has(id)).map((row) => [row.id, row]));

  const synonyms = (await loadSynonyms(db)).map(({ words }) => words);

  let index: SearchIndex | undefined;
  return {
    terms,
    products: rows,
    byId: new Map(rows.map((row) => [row.id, row])),
    bySlug: new Map(rows.map((row) => [row.slug, row])),
    categories: categoryById,
    synonyms,
    searchIndex() {
      index ??= indexProducts(rows, categoryById, synonyms);
      return index;
    },
  };
}
