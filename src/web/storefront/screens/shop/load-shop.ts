import toast from "react-hot-toast/headless";
import { data, type LoaderFunctionArgs, redirect } from "react-router";
import type { ProductPage } from "#contract/catalog.ts";
import { MAX_SHOP_PAGES } from "#domain/store/limits.ts";
import { getProducts } from "#web/api/catalog.ts";
import { ApiError, apiContext, attempt } from "#web/api/client.ts";
import { copyTimes, incomplete, withSavedCopy } from "../../parts/loaders/with-saved-copy.ts";
import { readFilters, shopPageSize, shopPath } from "../../state/shop-filters.ts";
import { joinPages } from "./more-pages.ts";
import { typedRange } from "./typed-prices.ts";

export type ShopData = ProductPage | { refusal: string };
type Loader = (args: LoaderFunctionArgs) => Promise<ShopData | ReturnType<typeof data<ShopData>>>;

/** Set in the browser while "Show more" is in view: where it leads, the list that it adds to, and its failure's text. */
export const showMore: { now?: { path: string; list: ProductPage; failure: string } } = {};

/** The same for two addresses that list the same products: the view is only a matter of drawing. */
export function listKey({ searchParams }: URL): string {
  return shopPath({ ...readFilters(searchParams), view: undefined });
}

export function askedMore(url: URL): typeof showMore.now {
  const { now } = showMore;
  return now && listKey(new URL(now.path, url)) === listKey(url) ? now : undefined;
}

const loadPages: Loader = async ({ request, context }) => {
  const url = new URL(request.url);
  const { view, page = "1", pages, ...query } = readFilters(url.searchParams);
  const inView = askedMore(url)?.list;
  const get = (number: string | number, per_page = shopPageSize.known): Promise<ProductPage> =>
    getProducts(context.get(apiContext), { page: number, per_page, ...query });
  const length = Math.max(1, Math.min(Number(pages) || 1, MAX_SHOP_PAGES));
  // A saved copy's old prices are not passed off as part of a fresh list.
  const asked =
    inView && !copyTimes.has(inView)
      ? [inView, get(inView.data.current_page + 1, inView.data.per_page)]
      : Array.from({ length }, (_, later) => get(later ? Number(page) + later : page));
  const replies = await attempt(Promise.all(asked));
  if (!(replies instanceof ApiError)) return replies.reduce(joinPages);
  if (replies.status !== 422) throw replies;
  return data({ refusal: replies.message }, { status: 422 });
};

/** Typed prices lead to the address that has them as `min` and `max`. */
function withTypedRange(load: Loader): Loader {
  return async (args) => {
    const { searchParams } = new URL(args.request.url);
    const range = typedRange(searchParams);
    if (range) throw redirect(shopPath({ ...readFilters(searchParams), ...range }));
    return load(args);
  };
}

export const loadShop: Loader = withTypedRange(loadPages);

/** When more cannot be had, the list stays, and so does its link for another try. */
export const loadShopInBrowser: Loader = withTypedRange(async (args) => {
  const more = askedMore(new URL(args.request.url));
  const reply = withSavedCopy(loadPages)(args);
  if (!more) return reply;
  const outcome = await attempt(reply);
  if (!(outcome instanceof ApiError)) return outcome;
  toast.error(more.failure, { id: "more" });
  incomplete.add(more.list);
  return more.list;
});
