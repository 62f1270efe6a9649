import toast from "react-hot-toast/headless";
import type { FormReply, FormValues } from "#web/ui/forms/form-result.ts";
import { adminTexts } from "../texts/admin-texts.ts";
import { draftId, forgetDraft, forgetDraftsAt, formId } from "./drafts.ts";
import { formLanguage } from "./field-reader.ts";

/** What the browser adds to a form's action, since the router drops the answer once the person has moved on. */

type Outcome = Response | FormReply;

let lastSent: Promise<unknown> = Promise.resolve();
const saved = new Map<string | undefined, FormValues>();

/** What was saved under that request key, if anything has been. */
export function savedWith(requestKey: string): FormValues | undefined {
  return saved.get(requestKey);
}

/** The next form or screen waits for this, or it might load what is about to change. */
export async function afterSending(): Promise<void> {
  await Promise.allSettled([lastSent]);
}

export function holdNavigation<Reply>(sending: Promise<Reply>): Promise<Reply> {
  lastSent = sending;
  return sending;
}

export function trackSending(
  request: Request,
  values: FormValues,
  sending: Promise<Outcome>,
): Promise<Outcome> {
  const tracked = sending.then((outcome) => {
    if (outcome instanceof Response) {
      saved.set(values.request_key, values);
      const { pathname } = new URL(request.url);
      forgetDraft(draftId(pathname, formId(values.intent ?? "", values.record_id)));
      // Deleting a record leaves its screen for good.
      if (
        /^(delete|remove)$/.test(values.intent ?? "") &&
        !outcome.headers.get("Location")?.startsWith(pathname)
      )
        forgetDraftsAt(pathname);
    } else if (request.signal.aborted) toast.error(adminTexts[formLanguage(values)].form.notSaved);
    return outcome;
  });
  return holdNavigation(tracked);
}
