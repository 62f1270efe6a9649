import type { AdminDiscount, DiscountInput } from "#contract/admin/discounts.ts";
import { toDecimal } from "#domain/money/money.ts";
import { toPercent } from "#domain/money/percent.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { type AdminAction, adminAction, orMerge, saying } from "../ui/admin-action.ts";
import { checkValue, type FieldReader, textValues } from "../ui/field-reader.ts";
import { createDiscount, deleteDiscount, replaceDiscount } from "./api.ts";
import { discountTexts } from "./texts.ts";

export const DISCOUNTS = "/admin/discounts";

export const NEW_DISCOUNT: FormValues = { applies_to: "cart", kind: "percent", is_active: checkValue(true) };

/** Each chosen product or category is a ticked box of its own: `product.12`. */
export function discountValues(discount: AdminDiscount): FormValues {
  const { applies_to, kind, value, minimum_order } = discount;
  return {
    ...textValues("name", discount.name),
    ...textValues("description", discount.description),
    ...Object.fromEntries(discount.targets.map(({ id }) => [`${applies_to}.${id}`, checkValue(true)])),
    applies_to,
    kind,
    value: value > 0 ? (kind === "percent" ? toPercent : toDecimal)(value) : "",
    minimum_order: minimum_order > 0 ? toDecimal(minimum_order) : "",
    starts_on: discount.starts_on ?? "",
    ends_on: discount.ends_on ?? "",
    is_active: checkValue(discount.is_active),
    code: discount.code ?? "",
    max_uses: String(discount.max_uses ?? ""),
    max_uses_per_buyer: String(discount.max_uses_per_buyer ?? ""),
    free_delivery: checkValue(discount.free_delivery),
  };
}

function readLimit(fields: FieldReader, name: string): number | null {
  const typed = fields.text(name);
  if (!/^\d*$/.test(typed)) fields.refuse(name, discountTexts[fields.language].badLimit);
  return typed ? Number(typed) : null;
}

function readDiscount(fields: FieldReader): DiscountInput {
  const scope =
    (["product", "category"] as const).find((name) => name === fields.text("applies_to")) ?? "cart";
  const free_delivery = fields.isChecked("free_delivery");
  const discount: DiscountInput = {
    name: fields.merchantText("name"),
    description: fields.merchantText("description"),
    applies_to: scope,
    target_ids: fields.filledUnder(scope).map(Number),
    kind: fields.text("kind") === "fixed" ? "fixed" : "percent",
    // Hundredths either way: cents, or basis points.
    value: free_delivery ? (fields.optionalAmount("value") ?? 0) : fields.positiveAmount("value"),
    minimum_order: fields.optionalAmount("minimum_order") ?? 0,
    currency: fields.text("currency"),
    starts_on: fields.text("starts_on"),
    ends_on: fields.text("ends_on"),
    is_active: fields.isChecked("is_active"),
    code: fields.text("code"),
    max_uses: readLimit(fields, "max_uses"),
    max_uses_per_buyer: readLimit(fields, "max_uses_per_buyer"),
    free_delivery,
  };
  const { kind, value, minimum_order, is_active, max_uses } = discount;
  // Anyone could order up to its value for nothing, again and again. One that is off can always be saved.
  const isEndless = is_active && !max_uses;
  if (isEndless && scope === "cart" && kind === "fixed" && value > 0 && value >= (minimum_order ?? 0))
    fields.refuse("minimum_order", discountTexts[fields.language].wouldBeFree);
  return fields.checked(discount);
}

export const discountAction: AdminAction = adminAction({
  async save({ api, fields, values, params: { id } }) {
    const input = readDiscount(fields);
    const version = fields.text("version");
    if (id) {
      await orMerge(replaceDiscount(api, id, { ...input, version }), values, discountValues);
      return saying("saved", DISCOUNTS);
    }
    const { data } = await createDiscount(api, input);
    // A new code does nothing until it is shared.
    return saying("saved", data.code ? `${DISCOUNTS}/${data.id}` : DISCOUNTS);
  },
  async delete({ api, params: { id = "" } }) {
    await deleteDiscount(api, id);
    return saying("deleted", DISCOUNTS);
  },
});
