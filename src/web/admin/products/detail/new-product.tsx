import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import { DEFAULT_LOW_STOCK_AT } from "#domain/catalog/product-limits.ts";
import { adminAction, reloadAfterConflict, saying } from "../../ui/admin-action.ts";
import { AdminForm, SaveButton } from "../../ui/admin-form.tsx";
import { checkValue } from "../../ui/field-reader.ts";
import { ScreenHead } from "../../ui/screen-head.tsx";
import { createProduct } from "../api.ts";
import { type CatalogChoices, loadChoices } from "../choices.ts";
import { useProductTexts } from "../texts.ts";
import { readUnits } from "../units.ts";
import styles from "./product.module.css";
import { ProductFields } from "./product-fields.tsx";
import { readProduct } from "./product-values.ts";
import { useProductFormTexts } from "./texts.ts";

const act = adminAction({
  async create(submission) {
    const { api, fields } = submission;
    const product = fields.checked({
      ...readProduct(submission),
      stock: readUnits(submission, "stock"),
      currency: fields.text("currency"),
    });
    const { data } = await createProduct(api, product);
    return saying("productCreated", `/admin/products/${data.id}`);
  },
});

export {
  act as action,
  act as clientAction,
  loadChoices as loader,
  loadChoices as clientLoader,
  reloadAfterConflict as shouldRevalidate,
};

const BLANK = { is_published: checkValue(true), low_stock_at: String(DEFAULT_LOW_STOCK_AT) };

export default function NewProduct(): ReactNode {
  const p = useProductTexts();
  const f = useProductFormTexts();
  const choices = useLoaderData<CatalogChoices>();
  return (
    <>
      <ScreenHead title={p.add} back={{ to: "/admin/products", label: p.title }} />
      <div className={styles.layout}>
        <AdminForm intent="create" className="panel stack" values={BLANK} preventScrollReset={false}>
          <input type="hidden" name="currency" value={choices.currency} />
          <ProductFields {...choices} />
          <SaveButton>{f.create}</SaveButton>
        </AdminForm>
      </div>
    </>
  );
}
