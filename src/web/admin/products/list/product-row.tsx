import type { ReactNode } from "react";
import type { AdminProductSummary } from "#contract/admin/products.ts";
import { inLanguage } from "#domain/text/language.ts";
import button from "#web/ui/button.module.css";
import { FormFailure } from "#web/ui/forms/checked-form.tsx";
import { returnPath } from "#web/ui/forms/form-result.ts";
import { ReturnToField } from "#web/ui/forms/return-to.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { useLanguage } from "../../texts/admin-texts.ts";
import { type Intent, orMerge, saying } from "../../ui/admin-action.ts";
import { AdminForm } from "../../ui/admin-form.tsx";
import { quickEditProduct } from "../api.ts";
import { ProductLink } from "../product-link.tsx";
import styles from "../products.module.css";
import { QuickFields, quickValues, readQuickEdit } from "../quick-fields.tsx";
import { useProductTexts } from "../texts.ts";

export const saveRow: Intent = async (submission) => {
  const { api, fields, values } = submission;
  await orMerge(
    quickEditProduct(api, fields.text("record_id"), fields.checked(readQuickEdit(submission))),
    values,
    (current: AdminProductSummary & { version: string }) => quickValues(current),
  );
  return saying("saved", returnPath(values, "/admin/products"));
};

export function ProductRow({ product }: { product: AdminProductSummary }): ReactNode {
  const p = useProductTexts();
  const name = inLanguage(product.name, useLanguage());
  return (
    <li className={styles.product}>
      <ProductLink product={product} />
      <AdminForm
        className={styles.quick}
        intent="quick"
        recordId={product.id}
        values={quickValues(product)}
        version={`${product.price}/${product.stock}`}
      >
        <ReturnToField />
        <QuickFields product={product} />
        <button type="submit" className={button.round} aria-label={p.save(name)}>
          <Icon name="check" />
        </button>
        <FormFailure />
      </AdminForm>
    </li>
  );
}
