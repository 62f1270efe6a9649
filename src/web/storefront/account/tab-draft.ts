import { readStored, writeStored } from "#web/browser-storage.ts";
import { type FormValues, valuesOf } from "#web/ui/forms/form-result.ts";

/** What is typed in a form with `data-draft` outlives a reload or a change of language, in its tab and until a logout. */

const storageKey = (name: string): string => `draft-${name}`;

/** Keeps only the fields that were touched, so that the rest show what the store has now. Returns how to stop. */
function keepTyped(form: HTMLFormElement): () => void {
  const [name = "", subject = ""] = form.dataset.draft?.split(" ") ?? [];
  const stored = readStored("sessionStorage", storageKey(name)) as {
    subject: string;
    values: FormValues;
  } | null;
  const values = stored?.subject === subject ? { ...stored.values } : {};
  for (const field of form.querySelectorAll<HTMLInputElement>("input, select, textarea")) {
    const value = values[field.name];
    if (value === undefined) continue;
    if (field.type === "checkbox") field.checked = value !== "";
    else field.value = value;
  }
  function save({ target }: Event): void {
    const field = (target as HTMLInputElement).name;
    values[field] = valuesOf(new FormData(form))[field] ?? "";
    writeStored("sessionStorage", storageKey(name), { subject, values });
  }
  form.addEventListener("input", save);
  return () => form.removeEventListener("input", save);
}

/** For the page as it stands. An element with `data-ends-draft` says that its form was saved or given up. */
export function followTabDraft(): (() => void) | undefined {
  const ended = document.querySelector<HTMLElement>("[data-ends-draft]")?.dataset.endsDraft;
  if (ended) writeStored("sessionStorage", storageKey(ended), null);
  const form = document.querySelector<HTMLFormElement>("form[data-draft]");
  return form ? keepTyped(form) : undefined;
}
