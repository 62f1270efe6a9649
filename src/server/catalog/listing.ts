import type { ProductPage, ProductQuery } from "#contract/catalog.ts";
import { findProducts, SHOP_PAGE_SIZE } from "#domain/listing.ts";
import { unitPrice } from "#domain/pricing.ts";
import { pageWindow, toPage } from "../platform/http/paging.ts";
import { fieldRefusal } from "../platform/http/refusal.ts";
import { catalogMessages } from "./messages.ts";
import { presentListed } from "./present.ts";
import type { Shelf } from "./shelf.ts";

/** Prices are filtered and sorted as the visitor sees them: after discounts, in their currency. */
export function listProducts(shelf: Shelf, query: ProductQuery): ProductPage {
  const { catalog, terms } = shelf;
  if ((query.min ?? 0) > (query.max ?? Number.POSITIVE_INFINITY))
    throw fieldRefusal("min", catalogMessages.minAboveMax);

  const { hits, min, max } = findProducts(catalog, query, (product) => unitPrice(product, terms).computed);
  const window = pageWindow(query, SHOP_PAGE_SIZE);
  const shown = hits
    .slice(window.offset, window.offset + window.limit)
    .map(({ product, rank }) => ({ ...presentListed(product, shelf), text_rank: rank }));
  return {
    data: toPage(shown, hits.length, window, terms.language),
    min,
    max,
    currency: terms.currency.code,
  };
}
