import type { ReactNode } from "react";
import { useLoaderData, useMatch } from "react-router";
import { DEFAULT_LOW_STOCK_AT } from "#domain/catalog/product-limits.ts";
import { adminAction, reloadAfterConflict, saying } from "../../ui/admin-action.ts";
import { AdminForm, SaveButton } from "../../ui/admin-form.tsx";
import { checkValue } from "../../ui/field-reader.ts";
import { ScreenHead } from "../../ui/screen-head.tsx";
import { createProduct } from "../api.ts";
import { type CatalogChoices, loadChoices } from "../choices.ts";
import { readQuantity } from "../quantities.ts";
import { useProductTexts } from "../texts.ts";
import styles from "./product.module.css";
import { ProductFields } from "./product-fields.tsx";
import { readProduct } from "./product-values.ts";
import { sellingTexts } from "./selling/texts.ts";
import { PART } from "./selling/values.ts";
import { useProductFormTexts } from "./texts.ts";

const act = adminAction({
  async create(submission) {
    const { api, fields } = submission;
    if (fields.isChecked("is_combo") && fields.filledUnder(PART).length === 0)
      fields.refuse("parts", sellingTexts[fields.language].parts.none);
    const product = fields.checked({
      ...readProduct(submission),
      stock: readQuantity(submission, "stock"),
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

const BLANK = { unit: "each", is_published: checkValue(true), low_stock_at: String(DEFAULT_LOW_STOCK_AT) };

export default function NewProduct(): ReactNode {
  const p = useProductTexts();
  const f = useProductFormTexts();
  const choices = useLoaderData<CatalogChoices>();
  const isCombo = useMatch("/admin/products/new/combo") !== null;
  return (
    <>
      <ScreenHead title={isCombo ? p.addCombo : p.add} back={{ to: "/admin/products", label: p.title }} />
      <div className={styles.layout}>
        <AdminForm intent="create" className="panel stack" values={BLANK} preventScrollReset={false}>
          <input type="hidden" name="currency" value={choices.currency} />
          <input type="hidden" name="is_combo" value={checkValue(isCombo)} />
          <ProductFields {...choices} isCombo={isCombo} />
          <SaveButton>{isCombo ? f.createCombo : f.create}</SaveButton>
        </AdminForm>
      </div>
    </>
  );
}
