import type { ReactNode } from "react";
import type { AdminProductSummary } from "#contract/admin/products.ts";
import { toDecimal } from "#domain/money/money.ts";
import { inLanguage } from "#domain/text/language.ts";
import button from "#web/ui/button.module.css";
import { FormFailure } from "#web/ui/forms/checked-form.tsx";
import { TextField } from "#web/ui/forms/fields.tsx";
import { type FormValues, returnPath } from "#web/ui/forms/form-result.ts";
import { ReturnToField } from "#web/ui/forms/return-to.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { Picture } from "#web/ui/picture.tsx";
import { useLanguage } from "../../texts/admin-texts.ts";
import { type Intent, orMerge, saying } from "../../ui/admin-action.ts";
import { AmountField } from "../../ui/admin-fields.tsx";
import { AdminForm } from "../../ui/admin-form.tsx";
import ui from "../../ui/admin-ui.module.css";
import { quickEditProduct } from "../api.ts";
import { ProductTags } from "../product-tags.tsx";
import styles from "../products.module.css";
import { useProductTexts } from "../texts.ts";
import { readUnits, seenNumber, UNITS_INPUT } from "../units.ts";

function rowValues({ price, stock }: AdminProductSummary): FormValues {
  return { price: toDecimal(price), stock: stock?.toString() ?? "" };
}

/** Sends only what was edited, so that a new price is saved however the stock has moved. */
export const saveRow: Intent = async (submission) => {
  const { api, fields, values } = submission;
  const price = { seen: seenNumber(submission, "price") ?? 0, value: fields.amount("price") };
  const stock = { seen: seenNumber(submission, "stock"), value: readUnits(submission, "stock") };
  const edit = fields.checked({
    price: price.value === price.seen ? undefined : price,
    stock: stock.value === stock.seen ? undefined : stock,
  });
  await orMerge(
    quickEditProduct(api, fields.text("record_id"), edit),
    values,
    (current: AdminProductSummary & { version: string }) => rowValues(current),
  );
  return saying("saved", returnPath(values, "/admin/products"));
};

export function ProductRow({ product }: { product: AdminProductSummary }): ReactNode {
  const p = useProductTexts();
  const name = inLanguage(product.name, useLanguage());
  return (
    <li className={styles.product}>
      <Link className={`${ui.row} ${styles.title}`} to={`/admin/products/${product.id}`}>
        <Picture src={product.image} sizes="48px" maxWidth={96} />
        <span className={ui.grow}>
          <b>{name}</b>
          <ProductTags product={product} />
        </span>
      </Link>
      <AdminForm
        className={styles.quick}
        intent="quick"
        recordId={product.id}
        values={rowValues(product)}
        version={`${product.price}/${product.stock}`}
      >
        <ReturnToField />
        <AmountField name="price" label={p.price} currency={product.currency} />
        <TextField
          name="stock"
          label={p.stock}
          required={false}
          placeholder={p.notCounted}
          {...UNITS_INPUT}
        />
        <button type="submit" className={button.round} aria-label={p.save(name)}>
          <Icon name="check" />
        </button>
        <FormFailure />
      </AdminForm>
    </li>
  );
}
