import { readDecimal, type Unit } from "#domain/catalog/quantity.ts";
import type { Submission } from "../ui/admin-action.ts";
import { productTexts } from "./texts.ts";

/** Null for an empty field. "1.000" is refused: it could be one or a thousand. */
export function readQuantity({ fields }: Submission, name: string): number | null {
  const typed = fields.text(name);
  if (typed === "") return null;
  const quantity = /^[1-9]\d{0,2}\.000$/.test(typed) ? Number.NaN : readDecimal(typed);
  if (Number.isNaN(quantity)) fields.refuse(name, productTexts[fields.language].badQuantity);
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
