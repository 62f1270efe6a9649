import type { SaleProduct } from "#contract/admin/selling.ts";
import { PLACEHOLDER_PICTURE } from "#domain/catalog/pictures.ts";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import { EXACT_MATCH_THRESHOLD } from "#domain/search/search.ts";
import { MAX_FOUND_FOR_SALE } from "#domain/store/limits.ts";
import { idsWithWords } from "#server/catalog/admin/name-search.ts";
import { findByCode } from "#server/catalog/products/by-code.ts";
import { productsById, type Sellable } from "#server/catalog/products/sellable.ts";
import { presentSummary } from "#server/catalog/shelf/present.ts";
import type { Shelf } from "#server/catalog/shelf/snapshot.ts";
import type { Db } from "#server/platform/database/database.ts";
import { termsFor } from "#server/terms/store-terms/terms.ts";

/** Products as staff sell them: with their stock, and priced in every currency, so that changing it needs no call. */

export function presentForSale(product: Sellable, { catalog, terms }: Shelf): SaleProduct {
  const { id, name, images, unit } = presentSummary(product, terms);
  const prices = catalog.terms.currencies.map(({ code }) => {
    const inCurrency = termsFor(catalog.terms, { language: terms.language, currencyCode: code }, terms.now);
    const { computed_price, tiers } = presentSummary(product, inCurrency);
    return [code, { computed_price, tiers: tiers?.map(({ from, price }) => ({ from, price })) }];
  });
  return {
    id,
    name,
    image: images.find((image) => image !== PLACEHOLDER_PICTURE),
    unit,
    step: fromThousandths(product.step),
    stock: fromThousandths(product.stock),
    barcode: product.barcode,
    prices: Object.fromEntries(prices),
  };
}

/** From the database, since the shelf does not know how many are left. */
export async function readForSale(db: Db, shelf: Shelf, ids: number[]): Promise<SaleProduct[]> {
  const found = await productsById(db, ids);
  return ids.flatMap((id) => found.get(id) ?? []).map((product) => presentForSale(product, shelf));
}

/** What the shop's search finds, and then what has the words anywhere in its name or SKU. */
async function searchForSale(db: Db, shelf: Shelf, search: string): Promise<number[]> {
  const { catalog, sales } = shelf;
  const hits = catalog.search(search, sales).sort((a, b) => b.rank - a.rank || a.place - b.place);
  const matches = hits.filter(({ rank }) => rank > EXACT_MATCH_THRESHOLD).map(({ product }) => product.id);
  const holders = (await idsWithWords(db, search)).filter((id) => catalog.byId.get(id));
  const ids = [...new Set([...matches, ...holders])];
  return (ids.length > 0 ? ids : hits.map(({ product }) => product.id)).slice(0, MAX_FOUND_FOR_SALE);
}

export async function findForSale(
  db: Db,
  shelf: Shelf,
  { search, code }: { search?: string; code?: string },
): Promise<SaleProduct[]> {
  if (!code) return readForSale(db, shelf, search ? await searchForSale(db, shelf, search) : []);
  const product = await findByCode(db, code);
  return readForSale(db, shelf, product ? [product.id] : []);
}
