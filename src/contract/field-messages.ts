import type { z } from "@hono/zod-openapi";
import { contactMessages } from "#domain/cuba/contact-messages.ts";
import type { Localized } from "#domain/text/language.ts";

export const fieldMessages = {
  ...contactMessages,
  required: { es: "Este campo es obligatorio", en: "This field is required" },
  controlCharacters: {
    es: "El texto tiene un carácter invisible que no se admite (como NUL). Bórralo y escríbelo de nuevo.",
    en: "The text has an invisible character that is not allowed (such as NUL). Clear it and type it again.",
  },
  quantity: { es: "Escribe la cantidad en números.", en: "Enter the quantity in figures." },
  aboveZero: { es: "Debe ser mayor que 0.", en: "Must be above 0." },
  threePlaces: { es: "Admite 3 decimales como máximo.", en: "Takes at most 3 decimal places." },
  passwordsDiffer: { es: "Las dos contraseñas no coinciden.", en: "The two passwords do not match." },
} satisfies Record<string, Localized>;

const WHOLE_NUMBER: Localized = { es: "Debe ser un número entero.", en: "Must be a whole number." };

const EXPECTED_TYPE: Record<string, Localized> = {
  int: WHOLE_NUMBER,
  number: WHOLE_NUMBER,
  string: { es: "Debe ser un texto.", en: "Must be text." },
  boolean: { es: "Debe ser true o false.", en: "Must be true or false." },
  array: { es: "Debe ser una lista.", en: "Must be a list." },
  object: { es: "Debe ser un objeto JSON.", en: "Must be a JSON object." },
};

const INVALID: Localized = { es: "Este valor no es válido.", en: "This value is not valid." };

/** Says in plain words, in both languages, why a field was refused. */
export function explainIssue(issue: z.core.$ZodIssue): Localized {
  switch (issue.code) {
    case "custom":
      return issue.params?.text ?? INVALID;
    case "invalid_type":
      // The issue does not carry its input; only zod's own wording tells a missing value from a wrong one.
      if (issue.path.length > 0 && /received (undefined|null)$/.test(issue.message))
        return fieldMessages.required;
      return EXPECTED_TYPE[issue.expected] ?? INVALID;
    case "invalid_value": {
      const choices = issue.values.map(String).join(", ");
      return { es: `Debe ser uno de estos valores: ${choices}.`, en: `Must be one of: ${choices}.` };
    }
    case "too_small":
      return tooSmall(issue.origin, Number(issue.minimum));
    case "too_big":
      return tooBig(issue.origin, Number(issue.maximum));
    default:
      return INVALID;
  }
}

function tooSmall(kind: string, min: number): Localized {
  if (kind === "number") return { es: `Debe ser ${min} o más.`, en: `Must be ${min} or more.` };
  if (min === 1) return fieldMessages.required;
  return { es: `Escribe al menos ${min} caracteres.`, en: `Enter at least ${min} characters.` };
}

function tooBig(kind: string, max: number): Localized {
  if (kind === "string")
    return { es: `Escribe ${max} caracteres como máximo.`, en: `Enter at most ${max} characters.` };
  if (kind === "array")
    return { es: `Admite ${max} elementos como máximo.`, en: `Takes at most ${max} items.` };
  return { es: `Debe ser ${max} o menos.`, en: `Must be ${max} or less.` };
}
