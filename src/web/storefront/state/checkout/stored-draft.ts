import { DRAFT_HOURS } from "#domain/store/limits.ts";
import { HOUR } from "#domain/time/durations.ts";
import { readStored, writeStored } from "#web/browser/storage.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";

/** In local storage, to outlast a dead battery. The draft has ID numbers and phones are shared, so it expires. */
export const DRAFT_KEY = "checkout-draft";

interface StoredDraft {
  savedAt: number;
  values: FormValues;
}

export function hoursSince(instant: number): number {
  return (Date.now() - instant) / HOUR;
}

/** Null discards the draft. */
export function writeDraft(values: FormValues | null): void {
  writeStored("localStorage", DRAFT_KEY, values && ({ savedAt: Date.now(), values } satisfies StoredDraft));
}

function isFreshDraft(stored: unknown): stored is StoredDraft {
  return hoursSince(Number((stored as Partial<StoredDraft> | null)?.savedAt)) < DRAFT_HOURS;
}

/** An expired draft is erased. */
export function readDraft(): FormValues {
  const stored = readStored("localStorage", DRAFT_KEY);
  if (!isFreshDraft(stored)) {
    writeDraft(null);
    return {};
  }
  return Object.fromEntries(
    Object.entries(stored.values ?? {}).map(([name, value]) => [name, String(value)]),
  );
}

/** Keeps what was typed for another order, which needs a key of its own. */
export function forgetOrderKey(): void {
  const { order_key, ...typed } = readDraft();
  writeDraft(typed);
}
