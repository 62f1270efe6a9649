import type { Hit } from "#domain/listing.ts";
import { convert } from "#domain/money.ts";
import { shelfPrice, steadyPeriod } from "#domain/pricing.ts";
import { oncePer, remember } from "../platform/memo.ts";
import type { Shelf } from "./shelf.ts";
import type { Catalog } from "./snapshot.ts";
import type { ProductRow } from "./tables.ts";

/** Every product's price in one currency, and the lists that have been sorted at those prices. */
export interface PriceList {
  /** In the catalogue's order. */
  everything: Hit<ProductRow>[];
  /** At most one for each category and order. */
  listings: Map<string, Listing>;
}

export interface Listing {
  hits: Hit<ProductRow>[];
  min: number;
  max: number;
}

interface Kept {
  from: number;
  until: number;
  byCurrency: Map<string, PriceList>;
}

const keptFor = oncePer((_: Catalog): Kept => ({ from: 0, until: 0, byCurrency: new Map() }));

/** It is dropped with its catalogue, and at the instant when any sale or discount starts or ends. */
export function priceListOf({ catalog, terms }: Shelf): PriceList {
  const kept = keptFor(catalog);
  const now = terms.now.getTime();
  if (now < kept.from || now >= kept.until) {
    Object.assign(kept, steadyPeriod(catalog.products, terms));
    kept.byCurrency.clear();
  }
  return remember(kept.byCurrency, terms.currency.code, () => {
    const converted = new Map<number, number>();
    const everything = catalog.products.map((product) => {
      const price = shelfPrice(product, terms);
      return {
        product,
        price: remember(converted, price, () => convert(price, terms.exchangeRate)),
        rank: undefined,
      };
    });
    return { everything, listings: new Map() };
  });
}
