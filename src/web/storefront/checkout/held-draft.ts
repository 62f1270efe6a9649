import { readStored, writeStored } from "#web/browser-storage.ts";
import { DRAFT_KEY, isFreshDraft, readDraft } from "./stored-draft.ts";

/** A draft whose session has ended waits, out of sight, for the same user to log in again. */

const HELD_KEY = "held-checkout-draft";

interface HeldDraft {
  userId: unknown;
  draft: unknown;
}

export function readHeldDraft(): HeldDraft | null {
  return readStored("localStorage", HELD_KEY) as HeldDraft | null;
}

export function holdDraftWhile(erase: () => void, userId: unknown): void {
  const draft = readStored("localStorage", DRAFT_KEY);
  erase();
  if (draft) writeStored("localStorage", HELD_KEY, { userId, draft } satisfies HeldDraft);
}

/** Its owner's login gives it back. Anyone else's erases it, and so does time. */
export function settleDrafts(userId: number | null): void {
  const held = readHeldDraft();
  if (held?.userId === userId) writeStored("localStorage", DRAFT_KEY, held.draft);
  if (userId !== null || !isFreshDraft(held?.draft)) writeStored("localStorage", HELD_KEY, null);
  readDraft();
}
