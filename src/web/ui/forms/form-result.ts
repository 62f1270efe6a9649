import { type ActionFunctionArgs, data, type MiddlewareFunction, redirect } from "react-router";
import { type ApiClient, ApiError, apiContext, attempt, UNREACHABLE } from "../../api/client.ts";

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

export type FormAction<Outcome = Response> = (args: ActionFunctionArgs) => Promise<Outcome | FormReply>;

/** A route's action. An `ApiError` shows the form again. */
export function formAction<Outcome>(
  carryOut: (api: ApiClient, values: FormValues, args: ActionFunctionArgs) => Promise<Outcome>,
): FormAction<Outcome> {
  return async (args) => {
    const values = await readForm(args.request);
    const outcome = await attempt(carryOut(args.context.get(apiContext), values, args));
    return outcome instanceof ApiError ? refusedForm(values, outcome) : outcome;
  };
}

/** A page with several forms has one answer, which belongs to the form that was sent. */
export function resultOf(intent: string, result: FormResult | undefined): FormResult | undefined {
  return result?.values?.intent === intent ? result : undefined;
}

/** The posted path if it stays within the store, whatever slashes or dots it was dressed in. */
export function returnPath(values: FormValues, fallback: string): string {
  const origin = "http://store.invalid";
  try {
    const url = new URL(values.return_to || fallback, origin);
    const path = url.pathname + url.search + url.hash;
    return url.origin === origin && /^\/(?!\/)/.test(path) ? path : fallback;
  } catch {
    return fallback;
  }
}

/** 303, so that reloading the next page does not post the form again. */
export function seeOther(path: string, headers?: HeadersInit): Response {
  return redirect(path, { status: 303, headers });
}

/** Sends a plain visit home. A loader cannot: it is given a GET after a refused post too. */
export const postsOnly: MiddlewareFunction<Response> = ({ request }, next) =>
  request.method === "POST" ? next() : seeOther("/");
