import { readStored, writeStored } from "#web/browser-storage.ts";

/** A draft whose session has ended waits, out of sight, for the same user to log in again in its tab. */

export const DRAFT_KEY = "checkout-draft";
const HELD_KEY = "held-checkout-draft";

interface HeldDraft {
  userId: unknown;
  draft: unknown;
}

export function readHeldDraft(): HeldDraft | null {
  return readStored("sessionStorage", HELD_KEY) as HeldDraft | null;
}

export function holdDraftWhile(erase: () => void, userId: unknown): void {
  const draft = readStored("sessionStorage", DRAFT_KEY);
  erase();
  if (draft) writeStored("sessionStorage", HELD_KEY, { userId, draft } satisfies HeldDraft);
}

/** Anyone else's login erases it. */
export function releaseDraft(userId: number): void {
  const held = readHeldDraft();
  if (held?.userId === userId) writeStored("sessionStorage", DRAFT_KEY, held.draft);
  writeStored("sessionStorage", HELD_KEY, null);
}
