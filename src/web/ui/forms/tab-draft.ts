import { readStored, writeStored } from "../../browser/storage.ts";
import type { FormValues } from "./form-result.ts";

/**
 * What is typed in a form outlives a reload, a trip away and a change of language: in its tab, until it is sent, a
 * logout, or a tap on something of the form's with `data-drops-draft`. Data saver uses it too, so it has no React.
 */

export const TAB_DRAFT_PREFIX = "draft ";

export interface TabDraft {
  /** For a form that has done its work. */
  end(): void;
  stop(): void;
}

function restore(form: HTMLFormElement, values: FormValues): void {
  for (const field of form.querySelectorAll<HTMLInputElement>("input, select, textarea")) {
    const value = values[field.name];
    if (value === undefined) continue;
    if (field.type === "radio" || field.type === "checkbox") {
      // A click, so that a choice which React holds follows it.
      if (field.checked !== (field.value === value)) field.click();
    }
    // What was typed before scripts arrived is newer.
    else if (field.value === (field.defaultValue ?? field.value)) field.value = value;
  }
}

/** Keeps only the fields that were touched, so that the rest show what the store has now. */
export function keepTabDraft(form: HTMLFormElement, isOutdated = false): TabDraft {
  const query = location.search.replace(/[?&]notice=\w+/, "");
  const key = `${TAB_DRAFT_PREFIX}${location.pathname}${query} ${form.getAttribute("id")} ${form.dataset.draft}`;
  let values: FormValues = isOutdated ? {} : { ...(readStored("sessionStorage", key) as FormValues | null) };
  restore(form, values);

  function save({ target }: Event): void {
    const { name, type } = target as HTMLInputElement;
    if (type === "password" || type === "file") return;
    values[name] = String(new FormData(form).get(name) ?? "");
    writeStored("sessionStorage", key, values);
  }
  function end(): void {
    values = {};
    writeStored("sessionStorage", key, null);
  }
  const listening = new AbortController();
  const { signal } = listening;
  form.addEventListener("input", save, { signal });
  form.querySelector("[data-drops-draft]")?.addEventListener("click", end, { signal });
  return { end, stop: () => listening.abort() };
}
