import { z } from "zod";
import type { ErrorBody } from "#contract/envelopes.ts";
import { explainIssue, fieldMessages } from "#contract/field-messages.ts";
import type { ErrorStatus } from "#contract/route.ts";
import type { Language, Localized } from "#domain/text/language.ts";

interface Details {
  /** The texts to show under each field. */
  fields?: Record<string, Localized[]>;
  /** More members for the reply's body. */
  extra?: Record<string, unknown>;
  headers?: Record<string, string>;
}

/** Throw one to answer with an error in the visitor's language. It also rolls a transaction back. */
export class Refusal extends Error {
  readonly status: ErrorStatus;
  readonly text: Localized;
  readonly details: Details;

  constructor(status: ErrorStatus, text: Localized, details: Details = {}) {
    super(text.en);
    this.status = status;
    this.text = text;
    this.details = details;
  }

  body(language: Language): ErrorBody {
    const { fields, extra } = this.details;
    const errors = Object.entries(fields ?? {}).map(([field, texts]) => [
      field,
      texts.map((text) => text[language]),
    ]);
    return { message: this.text[language], ...(fields && { errors: Object.fromEntries(errors) }), ...extra };
  }
}

export function fieldRefusal(field: string, text: Localized, extra?: Details["extra"]): Refusal {
  return new Refusal(422, text, { fields: { [field]: [text] }, extra });
}

/** The message names the first field and its cause; `errors` has them all. */
export function invalidInput({ issues }: z.ZodError): Refusal {
  const fields: Record<string, Localized[]> = {};
  const summaries = issues.map((issue) => {
    const field = issue.path.join(".") || "body";
    const text = explainIssue(issue);
    fields[field] = [...(fields[field] ?? []), text];
    return { es: `${field}: ${text.es}`, en: `${field}: ${text.en}` };
  });
  return new Refusal(422, summaries[0] ?? { es: "Datos no válidos.", en: "Invalid data." }, { fields });
}

/** For fields that are required only by what other fields say. `found` are the schema's own issues. */
export function missingInput(fields: string[], found: z.core.$ZodIssue[] = []): Refusal {
  const { required } = fieldMessages;
  const gaps = fields.map((field) => ({
    code: "custom" as const,
    path: [field],
    message: required.en,
    params: { text: required },
  }));
  return invalidInput(new z.ZodError([...found, ...gaps]));
}
