import { readDecimal, toThousandths, type Unit } from "#domain/catalog/quantity.ts";
import type { Submission } from "../ui/admin-action.ts";
import { productTexts } from "./texts.ts";

/** "12,250" or "1.000", whose mark could be a decimal one or set off the thousands. */
const AMBIGUOUS = /^[1-9]\d{0,2}(,\d{3}|\.000)$/;

/** Null for an empty field. */
export function readQuantity({ fields }: Submission, name: string): number | null {
  const typed = fields.text(name);
  if (typed === "") return null;
  const p = productTexts[fields.language];
  if (AMBIGUOUS.test(typed)) {
    const decimal = Number(typed.replace(",", "."));
    fields.refuse(name, p.twoReadings(typed, toThousandths(decimal), decimal));
    return Number.NaN;
  }
  const quantity = readDecimal(typed);
  if (Number.isNaN(quantity)) fields.refuse(name, p.badQuantity);
  return quantity;
}

export function readPositiveQuantity(submission: Submission, name: string): number | null {
  const { fields } = submission;
  const quantity = readQuantity(submission, name);
  if (!quantity) fields.refuse(name, productTexts[fields.language].zeroQuantity);
  return quantity;
}

/** What a field held when its form was drawn. */
export function seenText({ values }: Submission, name: string): string {
  return new URLSearchParams(values.original).get(name) ?? "";
}

export function seenQuantity(submission: Submission, name: string): number | null {
  const seen = seenText(submission, name);
  return seen ? Number(seen) : null;
}

/** Only a weight gets the keyboard with a decimal mark. */
export function quantityProps(unit: Unit): {
  inputMode: "numeric" | "decimal";
  autoComplete: string;
  maxLength: number;
} {
  return { inputMode: unit === "each" ? "numeric" : "decimal", autoComplete: "off", maxLength: 13 };
}

/** "Existencias (lb)". */
export function inUnit(label: string, unit: Unit): string {
  return unit === "each" ? label : `${label} (${unit})`;
}

/** "USD/lb". */
export function perUnit(currency: string, unit: Unit): string {
  return unit === "each" ? currency : `${currency}/${unit}`;
}
