import type { ReactNode } from "react";
import {
  data,
  type LoaderFunctionArgs,
  type ShouldRevalidateFunctionArgs,
  useLoaderData,
  useNavigation,
  useSearchParams,
} from "react-router";
import type { ProductPage } from "#contract/catalog.ts";
import { getProducts } from "#web/api/catalog.ts";
import { ApiError, apiContext, attempt } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { CategoryLinks } from "../../layout/category-bar.tsx";
import { wantsFreshData, withSavedCopy } from "../../parts/loaders/with-saved-copy.ts";
import { MessagePage } from "../../parts/message-page.tsx";
import { PageMeta } from "../../parts/page-meta.tsx";
import { readFilters, type ShopFilters, shopPath } from "../../state/shop-filters.ts";
import { useStore } from "../../state/store-data.ts";
import { PriceFilter } from "./price-filter.tsx";
import { Results } from "./results.tsx";
import styles from "./shop.module.css";
import { SortSelect, ViewToggle } from "./toolbar.tsx";

const PAGE_SIZE = 10;
const VIEW_TOGGLE_FROM = 4;

type ShopData = ProductPage | { refusal: string };

/** The filters that the API needs: the view is only a matter of drawing. */
function queryOf(url: URL): ShopFilters {
  return { ...readFilters(url.searchParams), view: undefined };
}

async function load({
  request,
  context,
}: LoaderFunctionArgs): Promise<ShopData | ReturnType<typeof data<ShopData>>> {
  const query = { page: "1", per_page: PAGE_SIZE, ...queryOf(new URL(request.url)) };
  const reply = await attempt(getProducts(context.get(apiContext), query));
  if (!(reply instanceof ApiError)) return reply;
  if (reply.status !== 422) throw reply;
  return data({ refusal: reply.message }, { status: 422 });
}

export { load as loader };

export const clientLoader: typeof load = withSavedCopy(load);

export function shouldRevalidate({ currentUrl, nextUrl }: ShouldRevalidateFunctionArgs): boolean {
  return wantsFreshData("shop") || shopPath(queryOf(currentUrl)) !== shopPath(queryOf(nextUrl));
}

export default function Shop(): ReactNode {
  const t = useTexts();
  const loaded = useLoaderData<ShopData>();
  const filters = readFilters(useSearchParams()[0]);
  // On a slow connection a second choice may come before the first has loaded, and must not undo it.
  const destination = useNavigation().location;
  const wanted =
    destination?.pathname === "/shop" ? readFilters(new URLSearchParams(destination.search)) : filters;
  const category = useStore().categories.find(({ id }) => String(id) === filters.category);

  if ("refusal" in loaded) {
    return (
      <MessagePage icon="alert" title={t.catalog.badFilter} text={loaded.refusal}>
        <Link className={button.primary} to="/shop">
          {t.catalog.seeAllProducts}
        </Link>
      </MessagePage>
    );
  }

  const { data: page, min, max } = loaded;
  const title = filters.search
    ? t.catalog.resultsFor(filters.search)
    : (category?.name ?? t.catalog.allProducts);
  const priceFilter = (
    <PriceFilter key={[min, max, wanted.min, wanted.max].join()} filters={wanted} floor={min} ceiling={max} />
  );
  return (
    <div className={styles.shop}>
      <PageMeta title={title} />
      <div className="stack">
        <div className={styles.head}>
          <div className={styles.title}>
            <h1>{title}</h1>
            <p className="muted" role="status">
              {page.from !== null && page.to !== null && t.catalog.count(page.from, page.to, page.total)}
              {filters.search && category && ` · ${category.name}`}
            </p>
          </div>
          {page.data.length >= VIEW_TOGGLE_FROM && <ViewToggle filters={filters} />}
          {max > 0 && (
            <div className={styles.tools}>
              <details className={styles.priceMenu} key={shopPath(filters)} suppressHydrationWarning>
                <summary data-active={Boolean(filters.min || filters.max)}>
                  <Icon name="filter" size={18} />
                  {t.catalog.price}
                </summary>
                <div className="panel">{priceFilter}</div>
              </details>
              <SortSelect filters={wanted} />
            </div>
          )}
        </div>
        {/* A variant that was chosen on a card must not stand in for what the next search finds. */}
        <Results key={filters.search} page={page} filters={filters} />
      </div>
      <section className={`panel ${styles.sidebar}`} aria-label={t.catalog.filters}>
        <h2>{t.layout.categories}</h2>
        <ul className={styles.categories}>
          <CategoryLinks />
        </ul>
        <h2>{t.catalog.price}</h2>
        {priceFilter}
      </section>
    </div>
  );
}
