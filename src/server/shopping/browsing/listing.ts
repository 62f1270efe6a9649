import type { ProductPage, ProductQuery } from "#contract/catalog.ts";
import { SHOP_PAGE_SIZE } from "#domain/catalog/listing.ts";
import { catalogMessages } from "#server/catalog/products/messages.ts";
import { presentListed } from "#server/catalog/shelf/present.ts";
import { pageOfHits } from "#server/catalog/shelf/price-list.ts";
import type { Shelf } from "#server/catalog/shelf/shelf.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";

export function listProducts(shelf: Shelf, query: ProductQuery): ProductPage {
  const { min = 0, max = Number.POSITIVE_INFINITY } = query;
  if (min > max) throw fieldRefusal("min", catalogMessages.minAboveMax);

  const window = pageWindow(query, SHOP_PAGE_SIZE);
  const found = pageOfHits(shelf, query, window);
  const shown = found.hits.map(({ product, rank }) =>
    Object.assign(presentListed(product, shelf), { text_rank: rank }),
  );
  return {
    data: toPage(shown, found.total, window, shelf.terms.language),
    min: found.min,
    max: found.max,
    currency: shelf.terms.currency.code,
  };
}
