import { readStored, writeStored } from "#web/browser-storage.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";

/** A list may quote a private chat, so it is kept only in its tab, and a logout erases it with the rest. */
const KEY = "list-draft";

export interface ListDraft {
  /** The text, its key, and whatever was chosen in its review. */
  values: FormValues;
  stage: "paste" | "review" | "added";
}

function readListDraft(): ListDraft | undefined {
  const draft = readStored("sessionStorage", KEY) as ListDraft | null;
  return typeof draft?.values?.text === "string" ? draft : undefined;
}

/** A list that is in the cart already comes back by Back or a reload. Whoever comes by a link has a new one. */
export function openListDraft(isReturn: boolean): ListDraft | undefined {
  if (!isReturn && readListDraft()?.stage === "added") writeStored("sessionStorage", KEY, null);
  return readListDraft();
}

/** What goes with this text: all its choices while it is unchanged, and otherwise the key of a list that is being mended. */
export function draftedWith(text: string): FormValues {
  const { values = {}, stage } = readListDraft() ?? {};
  if (values.text?.replace(/\r/g, "") === text.replace(/\r/g, "")) return values;
  return values.key && text && stage !== "added" ? { key: values.key, text } : { text };
}

export function keepText(text: string): void {
  writeStored("sessionStorage", KEY, { values: draftedWith(text), stage: "paste" } satisfies ListDraft);
}

export function keepChoices({ _token, intent, ...values }: FormValues): void {
  const before = readListDraft();
  const isAdded = before?.stage === "added" && before.values.key === values.key;
  writeStored("sessionStorage", KEY, { values, stage: isAdded ? "added" : "review" } satisfies ListDraft);
}

export function markAdded(): void {
  const draft = readListDraft();
  if (draft) writeStored("sessionStorage", KEY, { ...draft, stage: "added" } satisfies ListDraft);
}
