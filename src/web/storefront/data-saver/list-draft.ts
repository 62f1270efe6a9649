import { valuesOf } from "#web/ui/forms/form-result.ts";
import {
  arrivalOfDocument,
  draftedWith,
  keepChoices,
  keepText,
  markAdded,
  openListDraft,
} from "../state/list-draft.ts";
import { ACCEPTED } from "./page-forms.ts";

/** The review costs a page, so it is not fetched unasked. The list comes back, and takes its choices along. */
function keepPasted(form: HTMLFormElement, field: HTMLTextAreaElement): void {
  field.value ||= openListDraft(arrivalOfDocument())?.values.text ?? "";
  field.addEventListener("input", () => keepText(field.value));
  form.addEventListener("formdata", ({ formData }) => {
    for (const [name, value] of Object.entries(draftedWith(field.value))) formData.set(name, value);
  });
}

function keepReviewed(form: HTMLFormElement): void {
  const save = (): void => keepChoices(valuesOf(new FormData(form)));
  save();
  form.addEventListener("input", save);
  form.addEventListener(ACCEPTED, markAdded);
}

/** Keeps a pasted list in the same draft as the full storefront. */
export function keepListDraft(): void {
  if (location.pathname !== "/list") return;
  // The draft outlasts a change of language or currency, so the switches go back to their own forms.
  for (const button of document.querySelectorAll("[form=list]")) button.removeAttribute("form");
  const field = document.querySelector<HTMLTextAreaElement>("#list textarea");
  const review = document.querySelector("#list-total")?.closest("form");
  if (field?.form) keepPasted(field.form, field);
  else if (review) keepReviewed(review);
  else markAdded();
}
