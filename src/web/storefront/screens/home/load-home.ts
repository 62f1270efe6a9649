import type { LoaderFunctionArgs } from "react-router";
import type { ListedProduct } from "#contract/catalog.ts";
import type { Discount } from "#contract/discounts.ts";
import type { Highlights } from "#contract/home.ts";
import type { TopRatedProduct } from "#contract/ratings.ts";
import { getDiscounts, getMostSold, getTopRated, getTrending } from "#web/api/catalog.ts";
import { type ApiClient, ApiError, apiContext, attempt } from "#web/api/client.ts";
import { getAssortment, getHighlights } from "#web/api/home.ts";
import { type Block, loadBlock } from "./block.tsx";

export interface HomeData extends Pick<Highlights, "categories" | "combos"> {
  mostSold: Block<ListedProduct>;
  trending: Block<ListedProduct>;
  topRated: Block<TopRatedProduct>;
  discounts: Block<Discount>;
  /** For a store whose sales do not fill the page yet. */
  others: ListedProduct[];
  /** One person's, so no saved copy has it. */
  usual?: ListedProduct[];
}

const ENOUGH_RANKED = 9;
const OTHERS_SHOWN = 12;

async function loadOthers(api: ApiClient, shown: ListedProduct[]): Promise<ListedProduct[]> {
  const { items = [] } = await loadBlock(getAssortment(api));
  return items
    .filter(
      (product) =>
        !shown.some(({ id, family }) => id === product.id || (family && family === product.family)),
    )
    .slice(0, OTHERS_SHOWN);
}

/** The page carries its data for React, so what no card shows is left out. The first `wideCount` show more. */
function forCards<Item extends ListedProduct>(products: Item[], wideCount = 0): Item[] {
  return products.map((product, position) => ({
    ...product,
    images: product.images.slice(0, 1),
    category: null,
    short_description: position < wideCount ? product.short_description : "",
  }));
}

function blockForCards<Item extends ListedProduct>(block: Block<Item>, wideCount?: number): Block<Item> {
  return block.items ? { items: forCards(block.items, wideCount) } : block;
}

export async function loadHome({ context }: LoaderFunctionArgs): Promise<HomeData> {
  const api = context.get(apiContext);
  const [mostSold, trending, topRated, discounts, highlights] = await Promise.all([
    loadBlock(getMostSold(api)),
    loadBlock(getTrending(api)),
    loadBlock(getTopRated(api)),
    loadBlock(getDiscounts(api)),
    attempt(getHighlights(api)),
  ]);
  const { categories = [], combos = [], usual = [] } = highlights instanceof ApiError ? {} : highlights;
  const ranked = mostSold.items;
  const others = ranked && ranked.length < ENOUGH_RANKED ? await loadOthers(api, [...ranked, ...combos]) : [];
  return {
    mostSold: blockForCards(mostSold, 1),
    trending: blockForCards(trending),
    topRated: blockForCards(topRated),
    discounts,
    categories,
    combos: forCards(combos),
    usual: forCards(usual),
    others: forCards(others),
  };
}
