import { readStored, writeStored } from "#web/browser-storage.ts";
import { type FormValues, valuesOf } from "#web/ui/forms/form-result.ts";
import { recipientOf } from "./recipients.ts";

/** What was typed survives a trip to the cart, a reload and a change of currency, and ends with the tab. */
const DRAFT_KEY = "checkout-draft";

export function saveDraft(form: HTMLFormElement): void {
  const { _token, expected_total, expected_currency, ...typed } = valuesOf(new FormData(form));
  writeStored("sessionStorage", DRAFT_KEY, typed);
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
  const typed = Object.fromEntries(
    Object.entries(shown).filter(([name, value]) => value !== (defaults?.[name] ?? "")),
  );
  const drafted = Object.fromEntries(Object.entries(draft).filter(([, value]) => value !== ""));
  const values = { ...shown, ...drafted, ...typed };
  if (!defaults) return values;
  const isDrafted = "beneficiary_id" in draft || drafted.beneficiary_name || drafted.address;
  const isTyped = Object.keys(recipientOf({})).some((name) => name in typed);
  return { ...values, ...recipientOf(isDrafted && !isTyped ? draft : shown) };
}

export function discardDraft(): void {
  writeStored("sessionStorage", DRAFT_KEY, null);
}

/** Keeps what was typed for another order, which needs a key of its own. */
export function forgetOrderKey(): void {
  writeStored("sessionStorage", DRAFT_KEY, { ...readDraft(), order_key: undefined });
}
