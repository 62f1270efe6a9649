import type { ReactNode } from "react";
import { type LoaderFunctionArgs, type ShouldRevalidateFunction, useLoaderData } from "react-router";
import type { AdminCategory } from "#contract/admin/categories.ts";
import type { AdminProduct } from "#contract/admin/products.ts";
import type { StockMovement } from "#contract/admin/stock.ts";
import type { Page } from "#contract/envelopes.ts";
import { inLanguage } from "#domain/text/language.ts";
import { apiContext } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { getCategories } from "../categories/api.ts";
import { inOffice } from "../layout/in-office.ts";
import { getMovements, getProduct } from "../products/api.ts";
import { ProductTags } from "../products/product-tags.tsx";
import { useProductTexts } from "../products/texts.ts";
import { useLanguage } from "../texts/office-texts.ts";
import { readPage } from "../ui/list-parts.tsx";
import { type OfficeAction, reloadAfterConflict } from "../ui/office-action.ts";
import { OfficeForm, SaveButton } from "../ui/office-form.tsx";
import { ScreenHead } from "../ui/screen-head.tsx";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import styles from "./product.module.css";
import { productAction } from "./product-actions.ts";
import { ProductFields } from "./product-fields.tsx";
import { productValues } from "./product-values.ts";
import { StockHistory } from "./stock-history.tsx";
import { StockPanel } from "./stock-panel.tsx";
import { useProductFormTexts } from "./texts.ts";

const MOVEMENTS_PER_PAGE = 10;

interface ProductData {
  product: AdminProduct;
  categories: AdminCategory[];
  movements: Page<StockMovement>;
}

async function load({ request, params, context }: LoaderFunctionArgs): Promise<ProductData> {
  const api = context.get(apiContext);
  const paging = { page: readPage(new URL(request.url).searchParams), per_page: MOVEMENTS_PER_PAGE };
  const [product, categories, movements] = await inOffice(
    Promise.all([getProduct(api, params.id), getCategories(api), getMovements(api, params.id, paging)]),
    request,
  );
  return {
    product: product.data,
    categories: categories.data,
    movements: movements.data,
  };
}

export const loader: typeof load = load;
export const clientLoader: typeof load = load;
export const action: OfficeAction = productAction;
export const clientAction: OfficeAction = productAction;
export const shouldRevalidate: ShouldRevalidateFunction = reloadAfterConflict;

export default function ProductScreen(): ReactNode {
  const p = useProductTexts();
  const f = useProductFormTexts();
  const { product, categories, movements } = useLoaderData<ProductData>();
  return (
    <>
      <ScreenHead
        title={inLanguage(product.name, useLanguage())}
        back={{ to: "/admin/products", label: p.title }}
      >
        {product.is_published && (
          <Link className={button.quiet} to={`/products/${encodeURIComponent(product.slug)}`}>
            {f.inStore}
          </Link>
        )}
        <Link className={button.quiet} to="/admin/products/new">
          {p.add}
        </Link>
      </ScreenHead>
      <ProductTags product={product} />
      {product.is_archived && (
        <OfficeForm intent="restore" className="panel stack">
          <p>{f.isArchived}</p>
          <SaveButton>{f.restore}</SaveButton>
        </OfficeForm>
      )}
      <div className={styles.layout}>
        <StockPanel product={product} />
        <OfficeForm
          intent="save"
          className="panel stack"
          values={productValues(product)}
          version={product.version}
        >
          <ProductFields product={product} categories={categories} currency={product.currency} />
          <SaveButton />
        </OfficeForm>
        <StockHistory page={movements} />
      </div>
      {!product.is_archived && (
        <div>
          <TaskLink task="archive" look="secondary">
            {f.archive}
          </TaskLink>
        </div>
      )}
      <TaskDialog task="archive" title={f.archiveTitle} submitLabel={f.archive} isQuestion>
        <p>{f.archiveText}</p>
      </TaskDialog>
    </>
  );
}
