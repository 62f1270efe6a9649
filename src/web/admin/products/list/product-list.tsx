import type { ReactNode } from "react";
import { useLoaderData, useSearchParams } from "react-router";
import type { AdminCategory } from "#contract/admin/categories.ts";
import type { AdminProductSummary } from "#contract/admin/products.ts";
import type { Page } from "#contract/envelopes.ts";
import { withQuery } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { getCategories } from "../../categories/api.ts";
import { useAdminTexts } from "../../texts/admin-texts.ts";
import { adminAction } from "../../ui/admin-action.ts";
import { adminLoader } from "../../ui/admin-loader.ts";
import ui from "../../ui/admin-ui.module.css";
import { Pages, readPage } from "../../ui/list-parts.tsx";
import { ScreenHead } from "../../ui/screen-head.tsx";
import { getProducts } from "../api.ts";
import { ProductFilters, readFilters } from "../product-filters.tsx";
import { useProductTexts } from "../texts.ts";
import { ProductRow, saveRow } from "./product-row.tsx";

interface ListData {
  page: Page<AdminProductSummary>;
  categories: AdminCategory[];
  /** How many products cannot be published because of a price of zero. */
  atZero: number;
}

const load = adminLoader(async (api, { query }): Promise<ListData> => {
  const filters = { ...readFilters(query), page: readPage(query) };
  const [page, categories, atZero] = await Promise.all([
    getProducts(api, filters),
    getCategories(api),
    getProducts(api, { show: "zero_price", per_page: 1 }),
  ]);
  return { page: page.data, categories: categories.data, atZero: atZero.data.total };
});

const act = adminAction({ quick: saveRow });

export { act as action, act as clientAction, load as loader, load as clientLoader };

export default function ProductList(): ReactNode {
  const p = useProductTexts();
  const { productCount } = useAdminTexts();
  const { page, categories, atZero } = useLoaderData<ListData>();
  const filters = readFilters(useSearchParams()[0]);
  const isFiltered = page.current_page > 1 || Object.values(filters).some(Boolean);
  return (
    <>
      <ScreenHead title={p.title}>
        <Link className={button.primary} to="/admin/products/new">
          {p.add}
        </Link>
        {(page.total > 0 || isFiltered) && (
          <Link className={button.quiet} to="/admin/products/new/combo">
            {p.addCombo}
          </Link>
        )}
      </ScreenHead>
      {atZero > 0 && (
        <Notice tone="info">
          {filters.show === "zero_price" ? (
            p.howToSell
          ) : (
            <>
              {p.atZero(atZero)} <Link to="/admin/products?show=zero_price">{p.review}</Link>
            </>
          )}
        </Notice>
      )}
      <ProductFilters filters={filters} categories={categories} />
      {page.data.length > 0 ? (
        <>
          <div className={ui.head}>
            <p className="muted" role="status">
              {productCount(page.total)}
            </p>
            <Link className={button.quiet} to={withQuery("/admin/products/prices", filters)}>
              {p.changePrices}
            </Link>
          </div>
          <ul className={ui.rows}>
            {page.data.map((product) => (
              <ProductRow key={product.id} product={product} />
            ))}
          </ul>
          <Pages page={page} filters={filters} />
        </>
      ) : isFiltered ? (
        <EmptyState icon="search" title={p.noMatchTitle} text={p.noMatch}>
          <Link className={button.primary} to="/admin/products">
            {p.allProducts}
          </Link>
        </EmptyState>
      ) : (
        <EmptyState icon="bag" title={p.emptyTitle} text={p.empty}>
          <Link className={button.secondary} to="/admin/import">
            {p.import}
          </Link>
        </EmptyState>
      )}
    </>
  );
}
