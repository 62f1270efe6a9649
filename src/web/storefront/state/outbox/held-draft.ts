import { DRAFT_HOURS } from "#domain/store/limits.ts";
import { readStored, writeStored } from "#web/browser/storage.ts";
import { DRAFT_KEY, hoursSince, readDraft } from "../checkout/stored-draft.ts";
import { OUTBOX_KEY, readOutbox, type WaitingOrder } from "./outbox.ts";

/** A draft or an unsent order whose session has ended waits, out of sight, for the same user to log in again. */

const HELD_KEY = "held-checkout-draft";

interface HeldDraft {
  userId: unknown;
  heldAt: number;
  draft: unknown;
  order?: WaitingOrder;
}

export function readHeldDraft(): HeldDraft | null {
  return readStored("localStorage", HELD_KEY) as HeldDraft | null;
}

export function holdDraftWhile(erase: () => void, userId: unknown): void {
  const draft = readStored("localStorage", DRAFT_KEY);
  const { order } = readOutbox();
  erase();
  if (draft || order)
    writeStored("localStorage", HELD_KEY, { userId, heldAt: Date.now(), draft, order } satisfies HeldDraft);
}

/** The owner's login restores a held draft, and a held order asks before it goes. Another login, or time, erases both. */
export function settleDrafts(userId: number | null): void {
  const held = readHeldDraft();
  const isFresh = held !== null && hoursSince(held.heldAt) < DRAFT_HOURS;
  if (isFresh && held.userId === userId) {
    // An order made as a guest meanwhile has the outbox, and goes first.
    if (readOutbox().order) return;
    writeStored("localStorage", DRAFT_KEY, held.draft);
    if (held.order) writeStored("localStorage", OUTBOX_KEY, { order: { ...held.order, question: {} } });
  }
  if (userId !== null || !isFresh) writeStored("localStorage", HELD_KEY, null);
  readDraft();
}
