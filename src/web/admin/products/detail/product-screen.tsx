import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { AdminCategory } from "#contract/admin/categories.ts";
import type { AdminProduct } from "#contract/admin/products.ts";
import type { StockMovement } from "#contract/admin/stock.ts";
import type { Page } from "#contract/envelopes.ts";
import { isCombo } from "#domain/catalog/sold-as.ts";
import { inLanguage } from "#domain/text/language.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { getCategories } from "../../categories/api.ts";
import { useLanguage } from "../../texts/admin-texts.ts";
import { reloadAfterConflict } from "../../ui/admin-action.ts";
import { AdminForm, SaveButton } from "../../ui/admin-form.tsx";
import { adminLoader } from "../../ui/admin-loader.ts";
import { readPage } from "../../ui/list-parts.tsx";
import { ScreenHead } from "../../ui/screen-head.tsx";
import { TaskLink } from "../../ui/task-dialog.tsx";
import { getMovements, getProduct } from "../api.ts";
import { AddVariantDialog } from "../family/add-variant.tsx";
import { ProductTags } from "../product-tags.tsx";
import { useProductTexts } from "../texts.ts";
import { ArchiveDialog } from "./archive-task.tsx";
import styles from "./product.module.css";
import { productAction } from "./product-actions.ts";
import { ProductFields } from "./product-fields.tsx";
import { productValues } from "./product-values.ts";
import { ComboStockPanel, CombosPanel, FamilyPanel } from "./related-panels.tsx";
import { StockHistory } from "./stock-history.tsx";
import { StockPanel } from "./stock-panel.tsx";
import { useProductFormTexts } from "./texts.ts";

const MOVEMENTS_PER_PAGE = 10;

interface ProductData {
  product: AdminProduct;
  categories: AdminCategory[];
  movements: Page<StockMovement>;
}

const load = adminLoader(async (api, { params, query }): Promise<ProductData> => {
  const paging = { page: readPage(query), per_page: MOVEMENTS_PER_PAGE };
  const [product, categories, movements] = await Promise.all([
    getProduct(api, params.id),
    getCategories(api),
    getMovements(api, params.id, paging),
  ]);
  return {
    product: product.data,
    categories: categories.data,
    movements: movements.data,
  };
});

export {
  load as loader,
  load as clientLoader,
  productAction as action,
  productAction as clientAction,
  reloadAfterConflict as shouldRevalidate,
};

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
        <Link className={button.quiet} to={`/admin/products/new${isCombo(product) ? "/combo" : ""}`}>
          {isCombo(product) ? p.addCombo : p.add}
        </Link>
      </ScreenHead>
      <ProductTags product={product} namesPart={false} />
      {product.is_archived && (
        <AdminForm intent="restore" className="panel stack">
          <p>{f.isArchived}</p>
          <SaveButton>{f.restore}</SaveButton>
        </AdminForm>
      )}
      <div className={styles.layout}>
        <div className="stack">
          {isCombo(product) ? <ComboStockPanel product={product} /> : <StockPanel product={product} />}
          <FamilyPanel product={product} />
          <CombosPanel combos={product.combos} />
        </div>
        <AdminForm
          intent="save"
          className="panel stack"
          values={productValues(product)}
          version={product.version}
        >
          <ProductFields
            product={product}
            categories={categories}
            currency={product.currency}
            isCombo={isCombo(product)}
          />
          <SaveButton />
        </AdminForm>
        {(!isCombo(product) || movements.total > 0) && <StockHistory page={movements} product={product} />}
      </div>
      {!product.is_archived && (
        <div>
          <TaskLink task="archive" look="secondary">
            {f.archive}
          </TaskLink>
        </div>
      )}
      <ArchiveDialog product={product} />
      <AddVariantDialog product={product} />
    </>
  );
}
