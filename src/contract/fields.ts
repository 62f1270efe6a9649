import { z } from "@hono/zod-openapi";
import { fromThousandths, readDecimal, toThousandths } from "#domain/catalog/quantity.ts";
import { parseCubanId } from "#domain/cuba/cuban-id.ts";
import { parsePhone } from "#domain/cuba/phone.ts";
import { MAX_EMAIL_LENGTH, MAX_PER_PAGE } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";
import { hasControlCharacters } from "#domain/text/text.ts";
import { fieldMessages } from "./field-messages.ts";

/** The kinds of input that requests share. Each takes what people type and gives a clean value. */

export const MAX_ID = 2_147_483_647;

/** Fails a refinement or a transform with a text in both languages. */
export function refuse(context: z.RefinementCtx, text: Localized): never {
  context.addIssue({ code: "custom", message: text.en, params: { text } });
  return z.NEVER;
}

export function blankAsMissing(value: unknown): unknown {
  return value === null || (typeof value === "string" && value.trim() === "") ? undefined : value;
}

/** Forms and query strings send an unanswered field as empty text, and some clients as null. */
export function optional<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodOptional<z.ZodType<z.output<Schema> | undefined>> {
  return z.preprocess(blankAsMissing, schema.optional()).optional();
}

/** The checks do not abort: that would also skip the rules that span fields, and hide their errors. */
export function text(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1)
    .max(maxLength)
    .superRefine((value, context) => {
      if (hasControlCharacters(value)) refuse(context, fieldMessages.controlCharacters);
    });
}

/** Text that must stay on one line, since it may end up in a mail's subject or on a label. */
export function line(maxLength: number): z.ZodType<string> {
  return text(maxLength).transform((value) => value.replace(/\s+/g, " "));
}

/** A JSON number, or its digits as text. `true`, `[]` and "0x10" are not numbers. */
function fromText(value: unknown): unknown {
  const isDigits = typeof value === "string" && /^\s*-?\d+(\.\d+)?(e\+?\d{1,2})?\s*$/i.test(value);
  return isDigits ? Number(value) : blankAsMissing(value);
}

export function wholeNumber(min: number, max: number): z.ZodType<number> {
  return z
    .preprocess(fromText, z.number().min(min, { abort: true }).max(max, { abort: true }).int())
    .openapi({ type: "integer", minimum: min, maximum: max });
}

/** A decimal of up to three places. Whether it must be whole depends on the product, so the handler checks that. */
export function quantityInput(min: number, max: number): z.ZodType<number> {
  const fromTyped = (value: unknown): unknown => {
    const typed = typeof value === "string" ? readDecimal(value) : Number.NaN;
    return Number.isNaN(typed) ? fromText(value) : typed;
  };
  return z
    .preprocess(fromTyped, z.unknown())
    .transform((value, context) => {
      if (value === undefined) return refuse(context, fieldMessages.required);
      if (typeof value !== "number") return refuse(context, fieldMessages.quantity);
      return value <= 0 && min > 0 ? refuse(context, fieldMessages.aboveZero) : value;
    })
    .pipe(z.number().min(min, { abort: true }).max(max, { abort: true }))
    .transform((value, context) =>
      fromThousandths(toThousandths(value)) === value ? value : refuse(context, fieldMessages.threePlaces),
    )
    .openapi({
      type: "number",
      minimum: min,
      maximum: max,
      description: "Whole, or a weight to three places.",
    });
}

/** The least weight. */
export const LEAST_QUANTITY = 0.001;

/** A checkbox in a query string. */
export const flag: z.ZodType<boolean> = z
  .enum(["1", "0", "true", "false"])
  .transform((value) => value === "1" || value === "true");

export const id: z.ZodType<number> = wholeNumber(1, MAX_ID);
export const amountInput: z.ZodType<number> = wholeNumber(0, Number.MAX_SAFE_INTEGER);

export const email: z.ZodType<string> = text(MAX_EMAIL_LENGTH).transform((value, context) =>
  z.regexes.email.test(value) ? value.toLowerCase() : refuse(context, fieldMessages.email),
);

export const anyPhone: z.ZodType<string> = text(40)
  .transform((value, context) => parsePhone(value)?.number ?? refuse(context, fieldMessages.anyPhone))
  .openapi({ description: "Cuban, or foreign with its country code.", example: "+1 305 555 0123" });

export const cubanPhone: z.ZodType<string> = text(40)
  .transform((value, context) => {
    const phone = parsePhone(value);
    return phone?.isCuban ? phone.number : refuse(context, fieldMessages.cubanPhone);
  })
  .openapi({ example: "5 123 4567" });

export const cubanId: z.ZodType<string> = text(40)
  .transform((value, context) => {
    const result = parseCubanId(value);
    return "id" in result ? result.id : refuse(context, fieldMessages[result.failure]);
  })
  .openapi({ description: "Carné de identidad: 11 digits.", example: "85010112345" });

export const havanaDayInput = z.iso
  .date()
  .refine((day) => day >= "2000" && day < "2200", {
    params: {
      text: { es: "El año debe estar entre 2000 y 2199.", en: "The year must be from 2000 to 2199." },
    },
  })
  .openapi({ description: "A day in Havana.", example: "2026-03-08" });

export const pageQuery = z.object({
  page: optional(wholeNumber(1, MAX_ID)),
  per_page: optional(wholeNumber(1, MAX_PER_PAGE)),
});
export type PageQuery = z.infer<typeof pageQuery>;
