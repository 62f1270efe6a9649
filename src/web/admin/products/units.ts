import type { Submission } from "../ui/admin-action.ts";
import { productTexts } from "./texts.ts";

/** Null for an empty field. "1.000" is refused: it could be one or a thousand. */
export function readUnits({ fields }: Submission, name: string): number | null {
  const typed = fields.text(name);
  if (!/^\d*$/.test(typed)) fields.refuse(name, productTexts[fields.language].badUnits);
  return typed === "" ? null : Number(typed);
}

/** What a field held when its form was drawn. Null if it was empty. */
export function seenNumber({ values }: Submission, name: string): number | null {
  const seen = new URLSearchParams(values.original).get(name);
  // An amount is drawn with two decimals, so without its point it is in minor units.
  return seen ? Number(seen.replace(".", "")) : null;
}

export const UNITS_INPUT = { inputMode: "numeric", autoComplete: "off", maxLength: 9 } as const;
