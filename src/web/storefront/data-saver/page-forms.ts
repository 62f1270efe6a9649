import { lightPicture } from "../../browser/light-picture.ts";
import { cartIsSent } from "./cart-forms.ts";
import { bodyOf, postForm } from "./post-form.ts";
import { say, sayOrderUnanswered } from "./status.ts";

/** Sent by a form that the store has accepted, as the next page starts to load. */
export const ACCEPTED = "accepted";

/** Loading the next page may be stopped, and Back may bring this one out of the browser's cache. */
const LEAVING_MS = 10_000;

/** The answer has what was posted, and on a slow connection the shopper may have gone on typing. */
function carryLaterTyping(old: HTMLFormElement, posted: URLSearchParams): void {
  const form = document.forms.namedItem(old.getAttribute("id") ?? "");
  for (const [name, value] of bodyOf(old, null)) {
    const field = value !== posted.get(name) && form?.elements.namedItem(name);
    if (!field) continue;
    (field as HTMLInputElement | RadioNodeList).value = value;
    (field instanceof RadioNodeList ? field[0] : field)?.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

/** A file field with `data-photo` takes photos, and any other a receipt. */
async function withPictures(
  form: HTMLFormElement,
  body: URLSearchParams,
): Promise<URLSearchParams | FormData> {
  const field = form.querySelector<HTMLInputElement>("[type=file]");
  if (!field?.files?.[0]) return body;
  const whole = new FormData();
  for (const [name, value] of body) if (name !== field.name) whole.append(name, value);
  for (const file of field.files)
    whole.append(field.name, await lightPicture(file, field.dataset.photo ? "photo" : "receipt"));
  return whole;
}

/** Takes every posted form that no other part of the script has taken, so that none ends on the browser's error page. */
export function sendFormsInPlace(): void {
  addEventListener("submit", async (event) => {
    const { target: form, submitter } = event;
    if (event.defaultPrevented || !(form instanceof HTMLFormElement) || form.method !== "post") return;
    event.preventDefault();
    if (form.dataset.busy) return;
    form.dataset.busy = "true";
    const release = (): boolean => delete form.dataset.busy;
    const body = bodyOf(form, submitter);
    await cartIsSent();
    const outcome = await postForm(
      submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "",
      await withPictures(form, body),
    );
    if (outcome === "left") {
      form.dispatchEvent(new Event(ACCEPTED));
      addEventListener("pagehide", release);
      setTimeout(release, LEAVING_MS);
    } else if (outcome === "shown") {
      carryLaterTyping(form, body);
    } else {
      release();
      if (submitter && body.get("intent") === "place") sayOrderUnanswered(submitter);
      else say("unanswered");
    }
  });
}
