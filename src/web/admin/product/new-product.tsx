import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import { DEFAULT_LOW_STOCK_AT } from "#domain/catalog/product-limits.ts";
import { createProduct } from "../products/api.ts";
import { type CatalogChoices, loadChoices } from "../products/choices.ts";
import { useProductTexts } from "../products/texts.ts";
import { readUnits } from "../products/units.ts";
import { checkValue } from "../ui/field-reader.ts";
import { type OfficeAction, officeAction, reloadAfterConflict, saying } from "../ui/office-action.ts";
import { OfficeForm, SaveButton } from "../ui/office-form.tsx";
import { ScreenHead } from "../ui/screen-head.tsx";
import styles from "./product.module.css";
import { ProductFields } from "./product-fields.tsx";
import { readProduct } from "./product-values.ts";
import { useProductFormTexts } from "./texts.ts";

export const loader: typeof loadChoices = loadChoices;
export const clientLoader: typeof loadChoices = loadChoices;

const act = officeAction({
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

export const action: OfficeAction = act;
export const clientAction: OfficeAction = act;
export const shouldRevalidate: typeof reloadAfterConflict = reloadAfterConflict;

const BLANK = { is_published: checkValue(true), low_stock_at: String(DEFAULT_LOW_STOCK_AT) };

export default function NewProduct(): ReactNode {
  const p = useProductTexts();
  const f = useProductFormTexts();
  const choices = useLoaderData<CatalogChoices>();
  return (
    <>
      <ScreenHead title={p.add} back={{ to: "/admin/products", label: p.title }} />
      <div className={styles.layout}>
        <OfficeForm intent="create" className="panel stack" values={BLANK} preventScrollReset={false}>
          <input type="hidden" name="currency" value={choices.currency} />
          <ProductFields {...choices} />
          <SaveButton>{f.create}</SaveButton>
        </OfficeForm>
      </div>
    </>
  );
}
