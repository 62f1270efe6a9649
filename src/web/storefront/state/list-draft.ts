import { navigationType } from "#web/browser/navigation-type.ts";
import { readStored, writeStored } from "#web/browser/storage.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";

/** A list may quote a private chat, so it is kept only in its tab, and a logout erases it with the rest. */
const KEY = "list-draft";

interface ListDraft {
  /** The text, its key, and whatever was chosen in its review. */
  values: FormValues;
  stage: "paste" | "review" | "added";
}

function readListDraft(): ListDraft | undefined {
  const draft = readStored("sessionStorage", KEY) as ListDraft | null;
  return typeof draft?.values?.text === "string" ? draft : undefined;
}

/** By Back or a reload, by one of the store's links, or from anywhere else. */
export type Arrival = "return" | "link" | "fresh";

export function arrivalOfDocument(): Arrival {
  if (navigationType() !== "navigate") return "return";
  return document.referrer.startsWith(`${location.origin}/`) ? "link" : "fresh";
}

/** Whoever opens the page afresh may be someone else. A link brings back only a list that is not in the cart yet. */
export function openListDraft(arrival: Arrival): ListDraft | undefined {
  if (arrival === "fresh" || (arrival === "link" && readListDraft()?.stage === "added"))
    writeStored("sessionStorage", KEY, null);
  return readListDraft();
}

/** What goes with this text: all its choices while it is unchanged, and otherwise the key of a list that is being mended. */
export function draftedWith(text: string): FormValues {
  const { values = {}, stage } = readListDraft() ?? {};
  if (values.text?.replace(/\r/g, "") === text.replace(/\r/g, "")) return values;
  if (stage === "added") return { key: "", text };
  return "key" in values && text ? { key: values.key ?? "", text } : { text };
}

/** A list that is in the cart gives up its key, or the next would add only what the two do not share. */
export function keepText(text: string): void {
  const values = readListDraft()?.stage === "added" ? { key: "", text } : draftedWith(text);
  writeStored("sessionStorage", KEY, { values, stage: "paste" } satisfies ListDraft);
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
