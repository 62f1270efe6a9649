import type { ReactNode } from "react";
import type { AdminProductSummary, QuickEdit } from "#contract/admin/products.ts";
import { isCombo } from "#domain/catalog/sold-as.ts";
import { toDecimal } from "#domain/money/money.ts";
import { readAmount } from "#domain/money/typed-amount.ts";
import fieldStyles from "#web/ui/forms/fields.module.css";
import { TextField } from "#web/ui/forms/fields.tsx";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import type { Submission } from "../ui/admin-action.ts";
import { AmountField } from "../ui/admin-fields.tsx";
import { useChoice } from "../ui/use-choice.ts";
import { useMargin } from "./margin.ts";
import styles from "./products.module.css";
import { inUnit, perUnit, quantityProps, readQuantity, seenQuantity, seenText } from "./quantities.ts";
import { useProductTexts } from "./texts.ts";

/** A product's price and stock, in the list or in a family's table. There, `prefix` tells the rows apart. */

export function quickValues(product: AdminProductSummary, prefix = ""): FormValues {
  return {
    [`${prefix}price`]: toDecimal(product.price),
    [`${prefix}stock`]: isCombo(product) ? "" : (product.stock?.toString() ?? ""),
  };
}

/** Only what was edited, so that a new price is saved however the stock has moved. */
export function readQuickEdit(submission: Submission, prefix = ""): QuickEdit {
  const [priceName, stockName] = [`${prefix}price`, `${prefix}stock`];
  const price = {
    seen: readAmount(seenText(submission, priceName)) ?? 0,
    value: submission.fields.amount(priceName),
  };
  const stock = { seen: seenQuantity(submission, stockName), value: readQuantity(submission, stockName) };
  return {
    price: price.value === price.seen ? undefined : price,
    stock: stock.value === stock.seen ? undefined : stock,
  };
}

export function QuickFields({
  product,
  prefix = "",
}: {
  product: AdminProductSummary;
  prefix?: string;
}): ReactNode {
  const p = useProductTexts();
  const { unit, currency, stock } = product;
  const [price, priceField] = useChoice(`${prefix}price`);
  const margin = useMargin(readAmount(price ?? ""), product.cost, currency);
  return (
    <>
      <AmountField {...priceField} label={p.price} currency={perUnit(currency, unit)} hint={margin} />
      {isCombo(product) ? (
        <div className={styles.derived}>
          <span className={fieldStyles.label}>{stock === null ? p.stock : p.enoughFor}</span>
          <b>{stock ?? p.notCounted}</b>
        </div>
      ) : (
        <TextField
          name={`${prefix}stock`}
          label={inUnit(p.stock, unit)}
          required={false}
          placeholder={p.notCounted}
          {...quantityProps(unit)}
        />
      )}
    </>
  );
}
