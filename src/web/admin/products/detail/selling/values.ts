import type { AdminProduct } from "#contract/admin/products.ts";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import { DEFAULT_STEPS, isCombo } from "#domain/catalog/sold-as.ts";
import { toDecimal } from "#domain/money/money.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import type { Submission } from "../../../ui/admin-action.ts";
import { FieldReader } from "../../../ui/field-reader.ts";
import { readPositiveQuantity, readQuantity } from "../../quantities.ts";

/** From how a product is sold to its form's fields, and back. */

/** A part's field is named after its product, so that two people's changes to a combo merge part by part. */
export const PART = "part";

/** The places of a list's rows that have anything in them: 1 for `tiers.1.from`. */
export function filledRows(values: FormValues, list: string): number[] {
  return [...new Set(new FieldReader(values).filledUnder(list).map((name) => Number.parseInt(name, 10)))];
}

function rowValues(list: string, rows: Record<string, string>[]): FormValues {
  return Object.fromEntries(
    rows.flatMap((row, place) =>
      Object.entries(row).map(([cell, value]) => [`${list}.${place}.${cell}`, value]),
    ),
  );
}

export function sellingValues(product: AdminProduct): FormValues {
  const { unit, step, parts, tiers, cost } = product;
  return {
    unit,
    // The usual step is left blank, so that it follows a change of unit.
    step: step === fromThousandths(DEFAULT_STEPS[unit]) ? "" : String(step),
    ...Object.fromEntries(parts.map((part) => [`${PART}.${part.product_id}`, String(part.quantity)])),
    ...rowValues(
      "tiers",
      tiers.map(({ from, price }) => ({ from: String(from), price: toDecimal(price) })),
    ),
    max_per_order: product.max_per_order?.toString() ?? "",
    family: product.family ?? "",
    ...rowValues("options", product.options),
    cost: typeof cost === "number" && !isCombo(product) ? toDecimal(cost) : "",
  };
}

export function readSelling(submission: Submission): object {
  const { fields, values } = submission;
  // The API keeps what it is not sent, as a form must keep what it does not show.
  const ifShown = <Value>(name: string, value: Value): Value | undefined =>
    name in values ? value : undefined;
  return {
    unit: ifShown("unit", fields.text("unit")),
    step: ifShown("step", readQuantity(submission, "step")),
    parts: fields.filledUnder(PART).map((id) => ({
      product_id: id,
      quantity: readPositiveQuantity(submission, `${PART}.${id}`),
    })),
    tiers: filledRows(values, "tiers").map((place) => ({
      from: readPositiveQuantity(submission, `tiers.${place}.from`),
      price: fields.positiveAmount(`tiers.${place}.price`),
    })),
    max_per_order: readQuantity(submission, "max_per_order"),
    family: ifShown("family", fields.text("family")),
    options: filledRows(values, "options").map((place) => ({
      name: fields.text(`options.${place}.name`),
      value: fields.text(`options.${place}.value`),
    })),
    cost: ifShown("cost", fields.optionalAmount("cost")),
  };
}
