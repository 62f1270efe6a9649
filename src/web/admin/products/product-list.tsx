import type { ReactNode } from "react";
import { type LoaderFunctionArgs, useLoaderData, useSearchParams } from "react-router";
import type { AdminCategory } from "#contract/admin/categories.ts";
import type { AdminProductSummary } from "#contract/admin/products.ts";
import type { Page } from "#contract/envelopes.ts";
import { apiContext, withQuery } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { getCategories } from "../categories/api.ts";
import { inOffice } from "../layout/in-office.ts";
import { Pages, readPage } from "../ui/list-parts.tsx";
import { type OfficeAction, officeAction } from "../ui/office-action.ts";
import ui from "../ui/office-ui.module.css";
import { ScreenHead } from "../ui/screen-head.tsx";
import { getProducts } from "./api.ts";
import { ProductFilters, readFilters } from "./product-filters.tsx";
import { ProductRow, saveRow } from "./product-row.tsx";
import { useProductTexts } from "./texts.ts";

interface ListData {
  page: Page<AdminProductSummary>;
  categories: AdminCategory[];
  /** How many cannot be published because of a price of zero. */
  atZero: number;
}

async function load({ request, context }: LoaderFunctionArgs): Promise<ListData> {
  const api = context.get(apiContext);
  const params = new URL(request.url).searchParams;
  const query = { ...readFilters(params), page: readPage(params) };
  const [page, categories, atZero] = await inOffice(
    Promise.all([
      getProducts(api, query),
      getCategories(api),
      getProducts(api, { show: "zero_price", per_page: 1 }),
    ]),
    request,
  );
  return { page: page.data, categories: categories.data, atZero: atZero.data.total };
}

export const loader: typeof load = load;
export const clientLoader: typeof load = load;
const act = officeAction({ quick: saveRow });

export const action: OfficeAction = act;
export const clientAction: OfficeAction = act;

export default function ProductList(): ReactNode {
  const p = useProductTexts();
  const { page, categories, atZero } = useLoaderData<ListData>();
  const filters = readFilters(useSearchParams()[0]);
  const isFiltered = page.current_page > 1 || Object.values(filters).some(Boolean);
  return (
    <>
      <ScreenHead title={p.title}>
        <Link className={button.primary} to="/admin/products/new">
          {p.add}
        </Link>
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
              {p.count(page.total)}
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
