import { readStored, writeStored } from "#web/browser-storage.ts";
import { type FormValues, valuesOf } from "#web/ui/forms/form-result.ts";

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

export function discardDraft(): void {
  writeStored("sessionStorage", DRAFT_KEY, null);
}
