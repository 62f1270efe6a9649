import { z } from "zod";
import { BENEFICIARY_FIELDS, HOME_SHIPPING_FIELDS } from "#contract/checkout.ts";
import { fieldMessages } from "#contract/field-messages.ts";
import { blankAsMissing } from "#contract/fields.ts";
import { invalidInput } from "#server/platform/http/refusal.ts";

/** The fields that are required or not depending on who is buying and on the other fields. */
function missingFields(form: Record<string, unknown>, isSignedIn: boolean): string[] {
  const isGiven = (field: string): boolean => blankAsMissing(form[field]) !== undefined;
  const isSaved = isGiven("beneficiary_id");
  const needsPerson =
    !isSaved && !isGiven("beneficiary_order_id") && (!isSignedIn || BENEFICIARY_FIELDS.some(isGiven));
  // A saved address is used whole or not at all: half of it and half of another would be nowhere.
  const needsAddress =
    form.shipping_method === "home_shipping" && (!isSaved || HOME_SHIPPING_FIELDS.some(isGiven));
  return [...(needsPerson ? BENEFICIARY_FIELDS : []), ...(needsAddress ? HOME_SHIPPING_FIELDS : [])].filter(
    (field) => !isGiven(field),
  );
}

/** Joins the missing fields to the schema's issues, so that the buyer learns of every gap at once. */
export function refuseGaps(body: unknown, isSignedIn: boolean, found: z.core.$ZodIssue[] = []): void {
  const missing = typeof body === "object" && body !== null ? missingFields({ ...body }, isSignedIn) : [];
  const gaps = missing.map((field) => ({
    code: "custom" as const,
    path: [field],
    message: fieldMessages.required.en,
    params: { text: fieldMessages.required },
  }));
  if (found.length + gaps.length > 0) throw invalidInput(new z.ZodError([...found, ...gaps]));
}
