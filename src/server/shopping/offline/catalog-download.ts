import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";
import type { CatalogSize, OfflineCatalog } from "#contract/offline.ts";
import {
  CATALOG_DETAILS,
  PICTURE_HINT_LENGTH,
  packProducts,
  type ShelvedProduct,
  withDetail,
} from "#domain/catalog/packed-catalog.ts";
import { steadyPeriod } from "#domain/money/pricing.ts";
import { MAX_SAVED_CATALOG_BYTES } from "#domain/store/limits.ts";
import { shownPictureIds } from "#server/catalog/products/combo-picture.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import { categoryEmblem } from "#server/catalog/shelf/emblems.ts";
import { presentSummary } from "#server/catalog/shelf/present.ts";
import type { Catalog, Shelf } from "#server/catalog/shelf/snapshot.ts";
import type { Db } from "#server/platform/database/database.ts";
import { oncePer } from "#server/platform/memo.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import { mostSold, salesForSearch, trending } from "../rankings/sales-rankings.ts";

/** No real text shrinks this many times, so longer texts are not worth trying. */
const BEST_COMPRESSION = 20;
/** The best quality takes about a second for each half megabyte. */
const QUICK_ABOVE_BYTES = 500_000;

export interface CatalogDownload {
  json: string;
  brotli: Buffer;
  size: CatalogSize;
}

interface Made {
  /** For the lists of best sellers. */
  day: string;
  /** The clock changes no price in this span. */
  from: number;
  until: number;
  download: Promise<CatalogDownload>;
}

/** For each language and currency. */
const madeFrom = oncePer((_: Catalog) => new Map<string, Made>());

function compress(json: string): Promise<Buffer> {
  const quality = json.length > QUICK_ABOVE_BYTES ? 6 : 10;
  return promisify(brotliCompress)(json, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } });
}

/** Packing takes only the fields that it names, so a cost goes no further than this. */
function toSave(product: Sellable, terms: VisitorTerms): ShelvedProduct {
  const { unit, step, tiers, max_per_order, ...shown } = presentSummary(product, terms);
  return {
    ...product,
    stock: shown.in_stock ? null : 0,
    price: shown.price,
    computedPrice: shown.computed_price,
    percentOff: shown.percent_off,
    mainPrice: shown.main_price,
    pictureHint: shownPictureIds(product)[0]?.slice(0, PICTURE_HINT_LENGTH) ?? "",
    emblem: shown.emblem,
    selling: { unit, step, tiers, max_per_order },
  };
}

/** With the most detail that fits. If not even the names fit, the download passes the limit. */
async function make(db: Db, shelf: Shelf): Promise<CatalogDownload> {
  const { catalog, terms } = shelf;
  const whole = packProducts(catalog.products.map((product) => toSave(product, terms)));
  const sales = await salesForSearch(db, terms.now);
  const rest = {
    language: terms.language,
    currency: terms.currency.code,
    categories: [...catalog.categories.values()].map(({ id, name, parentId }) => ({
      id,
      name,
      parent_id: parentId ?? undefined,
      emblem: parentId ? undefined : categoryEmblem(id, terms),
    })),
    shop_page_size: catalog.terms.settings.shopPageSize,
    synonyms: catalog.synonyms,
    sales_levels: catalog.products.map(({ id }) => sales.get(id) ?? 0),
    most_sold: (await mostSold(db, shelf)).map(({ id }) => id),
    trending: (await trending(db, shelf)).map(({ id }) => id),
  };
  for (const detail of CATALOG_DETAILS) {
    const isLast = detail === CATALOG_DETAILS.at(-1);
    const products = withDetail(whole, detail, terms.language === "en");
    const descriptions = [...products.short_descriptions, ...products.full_descriptions].flat();
    const length = descriptions.reduce((sum, text) => sum + text.length, 0);
    if (length > MAX_SAVED_CATALOG_BYTES * BEST_COMPRESSION) continue;
    const json = JSON.stringify({ ...rest, detail, products } satisfies OfflineCatalog);
    const brotli = await compress(json);
    if (isLast || brotli.length <= MAX_SAVED_CATALOG_BYTES)
      return { json, brotli, size: { products: catalog.products.length, bytes: brotli.length, detail } };
  }
  throw new Error("The least detail is always taken.");
}

export function catalogDownload(db: Db, shelf: Shelf): Promise<CatalogDownload> {
  const { catalog, terms } = shelf;
  const downloads = madeFrom(catalog);
  const key = `${terms.language} ${terms.currency.code}`;
  const [held, now, day] = [downloads.get(key), terms.now.getTime(), terms.now.toDateString()];
  if (held?.day === day && held.from <= now && now < held.until) return held.download;
  const download = make(db, shelf);
  downloads.set(key, { day, ...steadyPeriod(catalog.products, terms), download });
  download.catch(() => downloads.delete(key));
  return download;
}
