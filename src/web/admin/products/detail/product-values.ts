import type { AdminProduct } from "#contract/admin/products.ts";
import { toDecimal } from "#domain/money/money.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { pictureIds } from "../../pictures/pictures-field.tsx";
import type { Submission } from "../../ui/admin-action.ts";
import { checkValue, textValues } from "../../ui/field-reader.ts";
import { readQuantity } from "../quantities.ts";
import { readSelling, sellingValues } from "./selling/values.ts";

/** From a product to its form, and back. */

export function productValues(product: AdminProduct): FormValues {
  return {
    ...textValues("name", product.name),
    ...textValues("short_description", product.short_description),
    ...textValues("full_description", product.full_description),
    sku: product.sku ?? "",
    barcode: product.barcode ?? "",
    category_id: product.category_id?.toString() ?? "",
    price: toDecimal(product.price),
    sale_price: product.sale_price === null ? "" : toDecimal(product.sale_price),
    is_free: checkValue(product.is_free),
    sale_starts_on: product.sale_starts_on ?? "",
    sale_ends_on: product.sale_ends_on ?? "",
    low_stock_at: String(product.low_stock_at),
    pictures: product.pictures.join(" "),
    is_published: checkValue(product.is_published),
    ...sellingValues(product),
  };
}

export function readProduct(submission: Submission): object {
  const { fields } = submission;
  return {
    name: fields.merchantText("name"),
    short_description: fields.merchantText("short_description"),
    full_description: fields.merchantText("full_description"),
    sku: fields.text("sku"),
    barcode: fields.text("barcode"),
    category_id: fields.text("category_id"),
    new_category: fields.text("new_category"),
    price: fields.amount("price"),
    sale_price: fields.optionalAmount("sale_price"),
    is_free: fields.isChecked("is_free"),
    sale_starts_on: fields.text("sale_starts_on"),
    sale_ends_on: fields.text("sale_ends_on"),
    low_stock_at: readQuantity(submission, "low_stock_at"),
    pictures: pictureIds(fields.text("pictures")),
    is_published: fields.isChecked("is_published"),
    ...readSelling(submission),
  };
}
