import type { ReactNode } from "react";
import {
  type ShouldRevalidateFunctionArgs,
  useLoaderData,
  useNavigation,
  useSearchParams,
} from "react-router";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { CategoryLink } from "../../parts/categories/category-link.tsx";
import { useAisle } from "../../parts/categories/use-aisle.ts";
import { wantsFreshData } from "../../parts/loaders/with-saved-copy.ts";
import { MessagePage } from "../../parts/message-page.tsx";
import { PageMeta } from "../../parts/page-meta.tsx";
import { readFilters, shopPath } from "../../state/shop-filters.ts";
import { CategoryList } from "./category-list.tsx";
import { askedMore, listKey, loadShop, loadShopInBrowser, type ShopData } from "./load-shop.ts";
import { PriceFilter } from "./price-filter.tsx";
import { Results } from "./results.tsx";
import styles from "./shop.module.css";
import { SortSelect, ViewToggle } from "./toolbar.tsx";
import { typedRange } from "./typed-prices.ts";

const VIEW_TOGGLE_FROM = 4;

export const loader: typeof loadShop = loadShop;

export const clientLoader: typeof loadShop = loadShopInBrowser;

export function shouldRevalidate({ currentUrl, nextUrl }: ShouldRevalidateFunctionArgs): boolean {
  return (
    wantsFreshData("shop") ||
    listKey(currentUrl) !== listKey(nextUrl) ||
    Boolean(askedMore(nextUrl) || typedRange(nextUrl.searchParams))
  );
}

export default function Shop(): ReactNode {
  const t = useTexts();
  const loaded = useLoaderData<ShopData>();
  const [params] = useSearchParams();
  const filters = readFilters(params);
  // On a slow connection a second choice may come before the first has loaded, and must not undo it.
  const destination = useNavigation().location;
  const coming = destination?.pathname === "/shop" ? new URLSearchParams(destination.search) : params;
  // Another filter or order starts again from the first page.
  const { page: first, pages, ...wanted } = { ...readFilters(coming), ...typedRange(coming) };
  const { current, top, below } = useAisle();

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
    : (current?.name ?? t.catalog.allProducts);
  const summary = [
    page.from && page.to && t.catalog.count(page.from, page.to, page.total),
    filters.search && current?.name,
    filters.on_sale && t.catalog.onSale,
    filters.in_stock && t.catalog.available,
  ];
  const priceFilter = (
    <PriceFilter key={[min, max, wanted.min, wanted.max].join()} filters={wanted} floor={min} ceiling={max} />
  );
  const toggle = (name: "on_sale" | "in_stock", label: string, isOfUse: boolean): ReactNode =>
    (isOfUse || filters[name]) && (
      <Link
        to={shopPath({ ...wanted, [name]: filters[name] ? undefined : "1" })}
        rel="nofollow"
        aria-current={Boolean(filters[name])}
      >
        {label}
      </Link>
    );
  return (
    <div className={styles.shop}>
      <PageMeta title={title} />
      <div className="stack">
        <div className={styles.head}>
          <div className={styles.title}>
            <h1>{title}</h1>
            <p className="muted" role="status">
              {summary.filter(Boolean).join(" · ")}
            </p>
          </div>
          {page.data.length >= VIEW_TOGGLE_FROM && <ViewToggle filters={filters} />}
          {below.length > 0 && !filters.search && (
            <nav key={current?.id} className={`${styles.chips} ${styles.below}`} aria-label={top?.name}>
              {below.map((category) => (
                <CategoryLink key={category.id} category={category} />
              ))}
            </nav>
          )}
          {max > 0 && (
            <div className={styles.chips}>
              <SortSelect filters={wanted} />
              <details
                className={styles.priceMenu}
                key={shopPath(filters)}
                open={typedRange(params) === null}
                suppressHydrationWarning
              >
                <summary aria-current={Boolean(filters.min || filters.max)}>
                  {t.catalog.price}
                  <Icon name="down" size={16} />
                </summary>
                <div className="panel">{priceFilter}</div>
              </details>
              {toggle("on_sale", t.catalog.onSale, loaded.has_on_sale)}
              {toggle("in_stock", t.catalog.available, loaded.has_sold_out)}
            </div>
          )}
        </div>
        {/* A variant that was chosen on a card must not stand in for what the next search finds. */}
        <Results key={filters.search} list={loaded} filters={filters} />
      </div>
      <section className={`panel ${styles.sidebar}`} aria-label={t.catalog.filters}>
        {max > 0 && (
          <>
            <h2>{t.catalog.price}</h2>
            {priceFilter}
          </>
        )}
        <h2>{t.layout.categories}</h2>
        <CategoryList />
      </section>
    </div>
  );
}
