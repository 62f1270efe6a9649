import { DRAFT_HOURS } from "#domain/store/limits.ts";
import { readStored, writeStored } from "#web/browser-storage.ts";
import { OUTBOX_KEY, readOutbox, type WaitingOrder } from "../outbox/outbox.ts";
import { DRAFT_KEY, hoursSince, readDraft } from "./stored-draft.ts";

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

/** Its owner's login gives it back, and an order then asks before it goes. Anyone else's erases it, as does time. */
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
