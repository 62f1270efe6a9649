import { keepTabDraft, type TabDraft } from "#web/ui/forms/tab-draft.ts";
import { ACCEPTED } from "./page-forms.ts";

let sent: TabDraft | undefined;

/** For each page, and each answer that takes its place. An answer with no error means that the form did its work. */
export function keepTabDrafts(): void {
  if (!document.querySelector("main :is([role=alert], [aria-invalid=true])")) sent?.end();
  for (const form of document.querySelectorAll<HTMLFormElement>("form[data-draft]")) {
    const draft = keepTabDraft(form);
    form.addEventListener(ACCEPTED, draft.end);
    form.addEventListener("submit", () => {
      sent = draft;
    });
  }
}
