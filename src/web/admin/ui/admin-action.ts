import type { ActionFunctionArgs, Params, ShouldRevalidateFunctionArgs } from "react-router";
import { type ApiClient, ApiError, apiContext, attempt } from "#web/api/client.ts";
import { randomKey } from "#web/api/random-key.ts";
import { orLogin } from "#web/storefront/parts/loaders/or-login.ts";
import { withNotice } from "#web/ui/address-notice.tsx";
import { chosenPictures } from "#web/ui/forms/chosen-pictures.ts";
import {
  type FormReply,
  type FormValues,
  readForm,
  refusedForm,
  seeOther,
} from "#web/ui/forms/form-result.ts";
import { type AdminTexts, adminTexts } from "../texts/admin-texts.ts";
import { FieldReader, formLanguage } from "./field-reader.ts";
import { mergeEdits, readOriginal } from "./merge-edits.ts";
import { trackSending } from "./sending.ts";

export interface Submission {
  api: ApiClient;
  params: Params;
  recordId: string;
  values: FormValues;
  fields: FieldReader;
  /** What was chosen in the form's `picture` field. */
  file?: Blob;
}

/** Carries out one form, and gives the address to go to next. An `ApiError` shows the form again. */
export type Intent = (submission: Submission) => Promise<string>;

export type AdminAction = (args: ActionFunctionArgs) => Promise<Response | FormReply>;

/** A refusal that changes what the form shows. */
class Conflict extends ApiError {
  readonly values: FormValues;

  constructor(body: ApiError["body"], values: FormValues) {
    super(409, body);
    this.values = values;
  }
}

/** An edit whose first sending was saved has succeeded, and its reply is the record as it stands. */
function unlessSaved<Reply>(error: unknown): Reply {
  if (!(error instanceof ApiError && "current" in error.body && "already_saved" in error.body)) throw error;
  if (!error.body.already_saved) throw error;
  return { data: error.body.current } as Reply;
}

/** Every write of a form carries the form's key, so that sending it again after a lost reply counts once. */
function withRequestKey(api: ApiClient, key: string | undefined): ApiClient {
  if (!key) return api;
  return {
    ...api,
    send: <Reply>(...[method, path, body, headers]: Parameters<ApiClient["send"]>) =>
      api.send<Reply>(method, path, body, { "Idempotency-Key": key, ...headers }).catch(unlessSaved<Reply>),
  };
}

async function outcomeOf(
  carryOut: Intent,
  submission: Submission,
  request: Request,
): ReturnType<AdminAction> {
  const next = await attempt(orLogin(carryOut(submission), request));
  if (!(next instanceof ApiError)) return seeOther(next);
  const values = next instanceof Conflict ? next.values : submission.values;
  // The refusal has said that an earlier try arrived, and that saving again adds another.
  return refusedForm("key_spent" in next.body ? { ...values, request_key: randomKey() } : values, next);
}

/** A screen's action, from what each of its forms does. The keys are the forms' `intent`. */
export function adminAction(intents: Record<string, Intent>): AdminAction {
  return async ({ request, params, context }) => {
    const [file] = await chosenPictures(request);
    // A browser posts line breaks as CRLF, which would look like an edit.
    const posted = Object.entries(await readForm(request));
    const values = Object.fromEntries(posted.map(([name, value]) => [name, value.replaceAll("\r\n", "\n")]));
    const carryOut = new Map(Object.entries(intents)).get(values.intent ?? "");
    if (!carryOut) throw new Response(null, { status: 400 });
    const api = withRequestKey(context.get(apiContext), values.request_key);
    const fields = new FieldReader(values);
    const submission = { api, params, recordId: fields.text("record_id"), values, fields, file };
    const sending = outcomeOf(carryOut, submission, request);
    return import.meta.env.SSR ? sending : trackSending(request, values, sending);
  };
}

/** An address that shows a toast. */
export function saying(notice: keyof AdminTexts["notices"], path: string): string {
  return withNotice<AdminTexts["notices"]>(path, notice);
}

/**
 * For a call that sent a `version`. If someone else saved first, the form comes back with both people's
 * changes and the new version, and says where they clash. `toValues` is what fills the form from a record.
 */
export function orMerge<Reply, Item extends { version: string }>(
  call: Promise<Reply>,
  mine: FormValues,
  toValues: (item: Item) => FormValues,
): Promise<Reply> {
  return call.catch((error: unknown) => {
    if (!(error instanceof ApiError && "current" in error.body)) throw error;
    const current = error.body.current as Item;
    const theirs = toValues(current);
    const { values, clashes } = mergeEdits(readOriginal(mine), mine, theirs);
    const { theirValue } = adminTexts[formLanguage(mine)].form;
    const errors = Object.fromEntries(
      Object.entries(clashes).map(([name, value]) => [name, [theirValue(value)]]),
    );
    const original = String(new URLSearchParams(theirs));
    throw new Conflict({ message: error.message, errors }, { ...values, version: current.version, original });
  });
}

/** For `shouldRevalidate`: a conflict means that what the screen shows is out of date. */
export function reloadAfterConflict({
  actionStatus,
  defaultShouldRevalidate,
}: ShouldRevalidateFunctionArgs): boolean {
  return actionStatus === 409 || defaultShouldRevalidate;
}
