import type { ReactNode } from "react";
import type { ProductPage } from "#contract/catalog.ts";
import { EXACT_MATCH_THRESHOLD } from "#domain/search/threshold.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Pagination } from "#web/ui/pagination.tsx";
import { Section } from "#web/ui/section.tsx";
import { ProductGrid } from "../../parts/cards/product-grid.tsx";
import { type ShopFilters, shopPath } from "../../state/shop-filters.ts";
import { ShowMore } from "./show-more.tsx";

interface Props {
  list: ProductPage;
  filters: ShopFilters;
}

export function Results({ list, filters }: Props): ReactNode {
  const t = useTexts();
  const page = list.data;
  if (page.data.length === 0) return <NoResults list={list} filters={filters} />;

  const exact = page.data.filter(({ text_rank = 1 }) => text_rank > EXACT_MATCH_THRESHOLD);
  const loose = page.data.filter((product) => !exact.includes(product));
  const isList = filters.view === "list";
  return (
    <>
      {exact.length > 0 && (
        <>
          <h2 className="visually-hidden">{filters.search ? t.catalog.exactMatches : t.order.products}</h2>
          <ProductGrid products={exact} block="shop" isList={isList} eagerCount={4} />
        </>
      )}
      {/* Exact matches come first, so only the first page can tell that there are none. */}
      {exact.length === 0 && page.from === 1 && <Notice tone="info">{t.catalog.noExactMatches}</Notice>}
      {loose.length > 0 && (
        <Section title={t.catalog.mightInterest}>
          <ProductGrid products={loose} block="shop" isList={isList} />
        </Section>
      )}
      <Pagination
        current={page.current_page}
        last={page.last_page}
        linkTo={(number) =>
          shopPath({ ...filters, page: number === 1 ? undefined : String(number), pages: undefined })
        }
      >
        <ShowMore list={list} filters={filters} />
      </Pagination>
    </>
  );
}

function NoResults({ list: { data: page }, filters }: Props): ReactNode {
  const t = useTexts();
  const { search, category, min, max, in_stock, on_sale } = filters;
  const isNarrowed = min || max || in_stock || on_sale;
  const wayOut =
    page.total > 0
      ? { to: shopPath({ ...filters, page: undefined, pages: undefined }), label: t.common.firstPage }
      : search && (category || isNarrowed)
        ? { to: shopPath({ search }), label: t.catalog.searchEverywhere }
        : isNarrowed
          ? { to: shopPath({ category }), label: t.catalog.clearFilters }
          : { to: "/shop", label: t.catalog.seeAllProducts };
  return (
    <EmptyState icon="search" title={t.catalog.noProducts} text={page.message ?? t.catalog.noProductsHelp}>
      <Link className={button.primary} to={wayOut.to}>
        {wayOut.label}
      </Link>
    </EmptyState>
  );
}
