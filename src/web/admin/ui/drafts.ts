import { DRAFT_HOURS } from "#domain/store/limits.ts";
import { readStored, writeStored } from "#web/browser/storage.ts";
import { hoursSince } from "#web/storefront/state/checkout/stored-draft.ts";
import { ADMIN_PREFIX } from "#web/storefront/state/session/browser-session.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";

/** What was typed in the back office and not saved. It is in local storage, to outlast a dead battery. */

export interface Draft {
  /** Where its form is, and that screen's heading. */
  address: string;
  title: string;
  savedAt: number;
  /** Of the record that it edits, and what that version had in the edited fields. */
  version?: string;
  original: FormValues;
  edits: FormValues;
  /** Set once the form is sent. With no answer, trying again after a reload must not count twice. */
  requestKey?: string;
  /** The last try got no answer, so the edits may be saved already. */
  isUnanswered?: boolean;
  /** It has nothing to save, as with a packer's ticks, so no notice tells of it. */
  isQuiet?: boolean;
}

/** By `draftId`. */
type Drafts = Record<string, Draft>;

const ADMIN_DRAFTS_KEY = `${ADMIN_PREFIX}drafts`;
export const DISCARD_EVENT = "draft-discarded";

const listeners = new Set<() => void>();

export function formId(intent: string, recordId: string | number = ""): string {
  return intent + recordId;
}

export function draftId(pathname: string, form: string): string {
  return `${pathname}#${form}`;
}

function readAll(): { userId?: number; drafts?: Drafts } {
  return readStored("localStorage", ADMIN_DRAFTS_KEY) ?? {};
}

export function readDrafts(userId: number): Drafts {
  const stored = readAll();
  const own = Object.entries((stored.userId === userId && stored.drafts) || {});
  return Object.fromEntries(own.filter(([, draft]) => hoursSince(draft?.savedAt) < DRAFT_HOURS));
}

function writeAll(userId: number | undefined, drafts: Drafts): void {
  writeStored("localStorage", ADMIN_DRAFTS_KEY, Object.keys(drafts).length > 0 ? { userId, drafts } : null);
  for (const listener of listeners) listener();
}

export function writeDraft(userId: number, id: string, draft: Draft): void {
  writeAll(userId, { ...readDrafts(userId), [id]: draft });
}

export function forgetDraft(id: string): void {
  const { userId, drafts: { [id]: forgotten, ...others } = {} } = readAll();
  if (forgotten) writeAll(userId, others);
}

export function forgetDraftsAt(pathname: string): void {
  for (const id of Object.keys(readAll().drafts ?? {}))
    if (id.startsWith(draftId(pathname, ""))) forgetDraft(id);
}

/** The draft's form, if on the screen, goes back to what is saved. */
export function discardDraft(id: string): void {
  forgetDraft(id);
  dispatchEvent(new CustomEvent(DISCARD_EVENT, { detail: id }));
}

export function watchDrafts(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", listener);
  };
}
