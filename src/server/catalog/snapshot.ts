import type { SearchIndex } from "#domain/search.ts";
import { type Db, onlyRow } from "../platform/database/database.ts";
import { prepared } from "../platform/database/prepared.ts";
import { sharedRead } from "../platform/database/shared-read.ts";
import { loadSynonyms } from "../search/synonyms.ts";
import { loadStoreTerms, type StoreTerms } from "../settings/terms.ts";
import { loadPublished, type PublishedProducts } from "./published-products.ts";
import { createIndexer, type Indexer } from "./search-index.ts";
import { type CategoryRow, catalogVersion, categories, type ProductRow } from "./tables.ts";

/**
 * The published catalogue in memory, so that listing, sorting and searching use the same pricing rules
 * as an order does. A product's `stock` here only says whether it is sold out: the count may be old.
 */
export interface Catalog {
  terms: StoreTerms;
  /** In the order of their ids, which is the shop's default. */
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

const readVersion = prepared((db) => db.select().from(catalogVersion));

export function createCatalogCache(db: Db): CatalogCache {
  const indexer = createIndexer();
  let published: PublishedProducts | undefined;
  let cached: { version: number; read: number; catalog: Promise<Catalog> } | undefined;
  let reads = 0;

  async function load(): Promise<Catalog> {
    const loaded = await loadPublished(db, published);
    published = loaded;
    return completeCatalog(db, loaded, indexer);
  }

  const current = sharedRead(async () => {
    const read = ++reads;
    const { version } = onlyRow(await readVersion(db));
    // A slow answer must not undo what a later read has found, unless it brings something newer still.
    const isOvertaken = cached && cached.read > read && cached.version > version;
    if (!cached || (cached.version !== version && !isOvertaken)) {
      // A version that went back means a restored database, of which nothing is known.
      if (cached && version < cached.version) published = undefined;
      cached = { version, read, catalog: load() };
      cached.catalog.catch(() => {
        cached = undefined;
      });
    }
    return cached.catalog;
  });
  return { current };
}

async function completeCatalog(
  db: Db,
  { rows, byId }: PublishedProducts,
  indexer: Indexer,
): Promise<Catalog> {
  const terms = await loadStoreTerms(db);
  const categoryRows = await db.select().from(categories).orderBy(categories.position, categories.id);
  const used = new Set(rows.map((row) => row.categoryId));
  const categoryById = new Map(categoryRows.filter(({ id }) => used.has(id)).map((row) => [row.id, row]));
  const synonyms = (await loadSynonyms(db)).map(({ words }) => words);

  let index: SearchIndex | undefined;
  return {
    terms,
    products: rows,
    byId,
    bySlug: new Map(rows.map((row) => [row.slug, row])),
    categories: categoryById,
    synonyms,
    searchIndex() {
      index ??= indexer({ rows, categories: categoryById, synonyms });
      return index;
    },
  };
}
