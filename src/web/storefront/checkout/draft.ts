import { readStored, writeStored } from "#web/browser-storage.ts";
import { type FormValues, valuesOf } from "#web/ui/forms/form-result.ts";
import { DRAFT_KEY } from "./held-draft.ts";
import { recipientOf, typedPersonOf } from "./recipients.ts";

function changesTo(defaults: FormValues | undefined, values: FormValues): FormValues {
  return Object.fromEntries(
    Object.entries(values).filter(([name, value]) => value !== (defaults?.[name] ?? "")),
  );
}

function touchesRecipient(changes: FormValues): boolean {
  return Object.keys(recipientOf({})).some((name) => name in changes);
}

/**
 * What was typed survives a trip to the cart, a reload and a change of currency, and ends with the tab.
 * What the account filled in is left out, so that a later change to the profile shows.
 */
export function saveDraft(form: HTMLFormElement, defaults: FormValues | undefined): void {
  const { _token, expected_total, expected_currency, ...shown } = valuesOf(new FormData(form));
  const changes = changesTo(defaults, shown);
  const hasOwnRecipient = defaults && (touchesRecipient(changes) || typedPersonOf(changes));
  writeStored("sessionStorage", DRAFT_KEY, { ...changes, ...(hasOwnRecipient && recipientOf(shown)) });
}

export function readDraft(): FormValues {
  const entries = Object.entries(readStored("sessionStorage", DRAFT_KEY) ?? {});
  return Object.fromEntries(entries.map(([name, value]) => [name, String(value)]));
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

export function discardDraft(): void {
  writeStored("sessionStorage", DRAFT_KEY, null);
}

/** Keeps what was typed for another order, which needs a key of its own. */
export function forgetOrderKey(): void {
  writeStored("sessionStorage", DRAFT_KEY, { ...readDraft(), order_key: undefined });
}
