import { inTreeOrder } from "#domain/catalog/category-tree.ts";
import type { Sales } from "#domain/search/search.ts";
import type { Db } from "#server/platform/database/database.ts";
import { letReadsIn } from "#server/platform/database/sole-connection.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import { oncePer } from "#server/platform/memo.ts";
import type { Services } from "#server/platform/services/services.ts";
import {
  loadStoreTerms,
  type StoreTerms,
  termsFor,
  type VisitorTerms,
} from "#server/terms/store-terms/terms.ts";
import type { Sellable } from "../products/sellable.ts";
import { type CategoryRow, categories, products } from "../products/tables.ts";
import { asOneChange } from "../products/write.ts";
import { loadSynonyms } from "../synonyms/synonyms.ts";
import { followCatalog, type Since } from "./changes.ts";
import { categoryEmblems } from "./emblems.ts";
import {
  loadPublished,
  type PublishedProducts,
  productWithId,
  productWithSlug,
  rereadPublished,
} from "./published-products.ts";
import { createIndexer, type Indexer, type Searches } from "./search-index.ts";

/**
 * The published catalogue in memory, so that listing, sorting and searching use the same pricing rules
 * as an order does. A product's `stock` here only says whether it is sold out: the count may be old.
 */
export interface Catalog extends Searches {
  /** The same object from one snapshot to the next, for as long as only products change. */
  terms: StoreTerms;
  /** In the order of their ids, which is the shop's default. */
  products: Sellable[];
  byId: Pick<Map<number, Sellable>, "get">;
  bySlug: Pick<Map<string, Sellable>, "get">;
  /** Each family's products, in the order of their ids. */
  idsByFamily: ReadonlyMap<string, readonly number[]>;
  /** The categories that have products, or whose subcategories do, in the merchant's order. */
  categories: Map<number, CategoryRow>;
  /** The empty ones too. The same object for as long as `terms` is. */
  allCategories: ReadonlyMap<number, CategoryRow>;
  synonyms: string[][];
}

export interface CatalogCache {
  /** Never stale. Not for use inside a transaction. */
  current(): Promise<Catalog>;
  /** For a transaction that may last seconds, before it changes the catalogue: see `letReadsIn`. */
  letShoppersBrowse(tx: Db): Promise<void>;
  /**
   * For a write of thousands of products, in short statements. Shoppers browse the old catalogue until the commit.
   * The transaction must change nothing of the catalogue outside `write`.
   */
  changeMany(tx: Db, write: () => Promise<void>): Promise<void>;
}

/** All of a snapshot that is not a product. */
interface Surroundings {
  terms: StoreTerms;
  allCategories: Catalog["allCategories"];
  synonyms: string[][];
}

interface Loaded {
  published: PublishedProducts;
  surroundings: Surroundings;
  indexer: Indexer;
  catalog: Catalog;
}

async function loadSurroundings(db: Db): Promise<Surroundings> {
  const categoryRows = await db.select().from(categories).orderBy(categories.position, categories.id);
  return {
    terms: await loadStoreTerms(db),
    allCategories: new Map(inTreeOrder(categoryRows).map((row) => [row.id, row])),
    synonyms: (await loadSynonyms(db)).map(({ words }) => words),
  };
}

function toCatalog(
  published: PublishedProducts,
  { terms, allCategories, synonyms }: Surroundings,
  indexer: Indexer,
): Catalog {
  const { rows, categoryIds, idsByFamily } = published;
  const shownIds = new Set([...categoryIds].flatMap((id) => [id, allCategories.get(id ?? 0)?.parentId]));
  const used = new Map([...allCategories].filter(([id]) => shownIds.has(id)));
  return {
    terms,
    products: rows,
    byId: { get: (id) => productWithId(rows, id) },
    bySlug: { get: (slug) => productWithSlug(published, slug) },
    idsByFamily,
    categories: used,
    allCategories,
    synonyms,
    ...indexer({ rows, categories: used, synonyms }),
  };
}

async function loadCatalog(tx: Db, indexer: Indexer, since?: Since<Loaded>): Promise<Loaded> {
  const published = await (since
    ? rereadPublished(tx, since.earlier.published, since.productIds)
    : loadPublished(tx));
  const surroundings = since?.areOnlyProducts ? since.earlier.surroundings : await loadSurroundings(tx);
  return { published, surroundings, indexer, catalog: toCatalog(published, surroundings, indexer) };
}

export function createCatalogCache(db: Db): CatalogCache {
  const follower = followCatalog(db, (tx, since?: Since<Loaded>) =>
    loadCatalog(tx, since?.earlier.indexer ?? createIndexer(), since),
  );
  async function loadReady(tx: Db): Promise<Loaded> {
    const loaded = await loadCatalog(tx, createIndexer());
    await loaded.catalog.prepareSearch();
    return loaded;
  }
  return {
    current: async () => (await follower.current()).catalog,
    async letShoppersBrowse(tx) {
      if (await letReadsIn(tx)) await follower.catchUpIn(tx);
    },
    async changeMany(tx, write) {
      const writeAll = (): Promise<void> => asOneChange(tx, write);
      if (await letReadsIn(tx, products)) await follower.through(tx, writeAll, () => loadReady(tx));
      else await writeAll();
    },
  };
}

export const catalogCacheOf: (db: Db) => CatalogCache = oncePer(createCatalogCache);

export function currentCatalog({ db }: Pick<Services, "db">): Promise<Catalog> {
  return catalogCacheOf(db).current();
}

export async function currentTerms(services: Pick<Services, "db">): Promise<StoreTerms> {
  return (await currentCatalog(services)).terms;
}

/** The catalogue as one visitor sees it now: what most read-only routes start from. */
export interface Shelf {
  catalog: Catalog;
  terms: VisitorTerms;
  /** Only a search needs the sales. */
  sales?: Sales;
}

export async function shelfFor(
  services: Services,
  visitor: Pick<Visitor, "language" | "currencyCode">,
): Promise<Shelf> {
  const catalog = await currentCatalog(services);
  const terms = termsFor(catalog.terms, visitor, services.now());
  terms.categoryEmblems = categoryEmblems(catalog.allCategories);
  return { catalog, terms };
}
