import { data } from "react-router";
import { type ApiError, UNREACHABLE } from "../../api/client.ts";

export type FormValues = Record<string, string>;

/** What an action gives back when its form is to be shown again. */
export interface FormResult {
  /** What was typed, so that a page loaded without scripts loses none of it. */
  values: FormValues;
  errors?: Record<string, string[]>;
  /** Set when the API refused the form or could not be reached. */
  failure?: { status: number; message?: string };
}

export type FormReply = ReturnType<typeof data<FormResult>>;

export function valuesOf(form: FormData): FormValues {
  return Object.fromEntries([...form].map(([name, value]) => [name, String(value)]));
}

/** A body that is not a form counts as an empty one. */
export function readForm(request: Request): Promise<FormValues> {
  return request.formData().then(valuesOf, () => ({}));
}

/** Passwords are the one thing that is not sent back. */
export function refusedForm(values: FormValues, { status, body }: ApiError): FormReply {
  const kept = Object.fromEntries(Object.entries(values).filter(([name]) => !name.includes("password")));
  return data(
    { values: kept, errors: body.errors, failure: { status, message: body.message } },
    { status: status === UNREACHABLE ? 503 : status },
  );
}

/** A page with several forms has one answer, which belongs to the form that was sent. */
export function resultOf(intent: string, result: FormResult | undefined): FormResult | undefined {
  return result?.values?.intent === intent ? result : undefined;
}
