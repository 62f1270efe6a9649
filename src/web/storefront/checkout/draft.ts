import { type FormValues, valuesOf } from "#web/ui/forms/form-result.ts";
import { recipientOf, typedPersonOf } from "./recipients.ts";
import { writeDraft } from "./stored-draft.ts";

function changesTo(defaults: FormValues | undefined, values: FormValues): FormValues {
  return Object.fromEntries(
    Object.entries(values).filter(([name, value]) => value !== (defaults?.[name] ?? "")),
  );
}

function touchesRecipient(changes: FormValues): boolean {
  return Object.keys(recipientOf({})).some((name) => name in changes);
}

/**
 * What was typed survives a trip to the cart, a reload, a change of currency and a closed browser.
 * What the account filled in is left out, so that a later change to the profile shows.
 */
export function saveDraft(form: HTMLFormElement, defaults: FormValues | undefined): void {
  const { _token, expected_total, expected_currency, ...shown } = valuesOf(new FormData(form));
  const changes = changesTo(defaults, shown);
  const hasOwnRecipient = defaults && (touchesRecipient(changes) || typedPersonOf(changes));
  writeDraft({ ...changes, ...(hasOwnRecipient && recipientOf(shown)) });
}

/**
 * What was typed before scripts arrived wins, then the draft, then the account's `defaults`. A signed-in
 * buyer's recipient and address come from one source, so that nobody gets another person's address.
 */
export function withDraft(
  shown: FormValues,
  draft: FormValues,
  defaults: FormValues | undefined,
): FormValues {
  const typed = changesTo(defaults, shown);
  const drafted = Object.fromEntries(Object.entries(draft).filter(([, value]) => value !== ""));
  const values = { ...shown, ...drafted, ...typed };
  if (!defaults) return values;
  const isDrafted = "beneficiary_id" in draft || typedPersonOf(draft) || drafted.address;
  return { ...values, ...recipientOf(isDrafted && !touchesRecipient(typed) ? draft : shown) };
}
