import type { ReactNode } from "react";
import type { AdminProductSummary } from "#contract/admin/products.ts";
import { MAX_LABEL_LENGTH } from "#domain/catalog/product-limits.ts";
import { isCombo } from "#domain/catalog/sold-as.ts";
import { toDecimal } from "#domain/money/money.ts";
import { TextField } from "#web/ui/forms/fields.tsx";
import { type Intent, saying } from "../../ui/admin-action.ts";
import { AmountField } from "../../ui/admin-fields.tsx";
import { TaskDialog } from "../../ui/task-dialog.tsx";
import { addVariant } from "../api.ts";
import styles from "../products.module.css";
import { inUnit, perUnit, quantityProps, readQuantity } from "../quantities.ts";
import { useProductTexts } from "../texts.ts";
import { useFamilyTexts } from "./texts.ts";

export function familyPath(productId: number | string | undefined): string {
  return `/admin/products/${productId}/family`;
}

/** The intent `variant`. */
export const saveVariant: Intent = async (submission) => {
  const { api, params, fields, values } = submission;
  const options = Object.keys(values)
    .filter((field) => /^options\.\d\.name$/.test(field))
    .map((field) => ({ name: fields.text(field), value: fields.text(field.replace("name", "value")) }));
  const own = values["own_options.0.value"];
  const variant = fields.checked({
    options,
    own_options: own === undefined ? undefined : [{ name: options[0]?.name, value: own }],
    price: fields.amount("price"),
    stock: readQuantity(submission, "stock"),
    currency: fields.text("currency"),
  });
  await addVariant(api, params.id, variant);
  return saying("productCreated", familyPath(params.id));
};

export function AddVariantDialog({ product }: { product: AdminProductSummary }): ReactNode {
  const v = useFamilyTexts();
  const p = useProductTexts();
  const { options, unit, currency, stock } = product;
  const label = { maxLength: MAX_LABEL_LENGTH, autoComplete: "off" };
  return (
    <TaskDialog task="variant" title={v.add} values={{ price: toDecimal(product.price) }}>
      <input type="hidden" name="currency" value={currency} />
      <p className="muted">{v.copies}</p>
      {options.length === 0 && (
        <>
          <TextField name="options.0.name" label={v.difference} hint={v.differenceHint} {...label} />
          <TextField name="own_options.0.value" label={v.own} hint={v.ownHint} {...label} />
          <TextField name="options.0.value" label={v.added} {...label} />
        </>
      )}
      {options.map(({ name }, place) => (
        <div key={name}>
          <input type="hidden" name={`options.${place}.name`} value={name} />
          <TextField name={`options.${place}.value`} label={name} {...label} />
        </div>
      ))}
      <div className={styles.pair}>
        <AmountField name="price" label={p.price} currency={perUnit(currency, unit)} />
        {!isCombo(product) && (
          <TextField
            name="stock"
            label={inUnit(p.stock, unit)}
            required={false}
            placeholder={stock === null ? p.notCounted : "0"}
            {...quantityProps(unit)}
          />
        )}
      </div>
    </TaskDialog>
  );
}
