import { navigationType } from "#web/browser/navigation-type.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import {
  draftFor,
  isAheadOfDraft,
  PRESELECTED,
  saveDraft,
  savedPlaceIn,
  shownIn,
  withDraft,
} from "../state/checkout/draft.ts";
import { joined, placeKey, recipientOf, typedPersonOf } from "../state/checkout/recipients.ts";
import { forgetOrderKey, readDraft, writeDraft } from "../state/checkout/stored-draft.ts";
import { bodyOf, postForm } from "./post-form.ts";

/** Not by a reload, nor by Back. */
function hasComeFromCheckout(): boolean {
  return navigationType() === "navigate" && document.referrer.split("?")[0] === `${location.origin}/checkout`;
}

function fill(form: HTMLFormElement, values: FormValues): void {
  for (const field of form.querySelectorAll<HTMLInputElement>("input, select, textarea")) {
    const value = values[field.name];
    if (value === undefined || field.disabled) continue;
    if (field.type === "radio") field.checked ||= field.value === value;
    else if (field.type === "checkbox") field.checked = field.value === value;
    else if (field.type !== "hidden" || field.name === "order_key") field.value = value;
    // The drafted day is no longer among the open ones.
    if (field.name === "delivery_day") field.value ||= field.querySelector("option")?.value ?? "";
    if (value && value !== PRESELECTED[field.name]) field.closest("details")?.setAttribute("open", "");
  }
}

/** The summary follows the recipient's name and the municipality. */
function echo(form: HTMLFormElement): void {
  for (const line of form.querySelectorAll<HTMLElement>("[data-echoes]"))
    line.textContent = joined(shownIn(form), line.dataset.echoes?.split(",") ?? []);
}

/** With no answer the page goes on with the recipient that it names. */
async function redraw(form: HTMLFormElement, values: FormValues): Promise<void> {
  const { order_key, ...typed } = values;
  const body = new URLSearchParams({ ...Object.fromEntries(bodyOf(form, null)), ...typed, intent: "reload" });
  form.toggleAttribute("inert", true);
  await postForm("/checkout", body);
  form.toggleAttribute("inert", false);
}

function restore(form: HTMLFormElement, defaults: FormValues | undefined, isAhead: boolean): void {
  const [shown, draft] = [shownIn(form), draftFor(form)];
  const values = withDraft(shown, draft, defaults, isAhead);
  // Only the server can draw another recipient, and this one must not get their address.
  const isOtherPerson =
    ["beneficiary_id", "beneficiary_order_id"].some(
      (name) => name in shown && values[name] !== shown[name],
    ) ||
    ("beneficiary_id" in shown && !typedPersonOf(values) !== !typedPersonOf(shown));
  const hasMoved = values.filled_place === placeKey(values) && values.filled_place !== savedPlaceIn(form);
  const isOtherRecipient = isOtherPerson || (hasMoved && Boolean(values.beneficiary_id));
  // The same key after a reload, so that an order whose answer was lost is not placed again.
  const key = isAhead && form.dataset.posted ? undefined : draft.order_key;
  fill(form, {
    ...values,
    ...(isOtherRecipient && { ...recipientOf(shown), ...typedPersonOf(shown) }),
    order_key: key || (shown.order_key ?? ""),
  });
  echo(form);
  if (isOtherRecipient && !form.dataset.posted) void redraw(form, values);
}

function keep(form: HTMLFormElement, isAnswerInPlace = false): void {
  const defaults: FormValues | undefined = form.dataset.defaults && JSON.parse(form.dataset.defaults);
  const save = (): void => saveDraft(form, defaults);
  const isAnswer =
    (isAnswerInPlace || hasComeFromCheckout()) && shownIn(form).order_key === readDraft().order_key;
  if (!isAnswer) restore(form, defaults, isAheadOfDraft(form));
  if (form.dataset.posted) {
    save();
    // Or a reload would post the old values again, and might order with them.
    history.replaceState(history.state, "", location.href);
  }
  form.addEventListener("input", save);
  form.addEventListener("input", () => echo(form));
  form.addEventListener("submit", save);
  addEventListener("pageshow", ({ persisted }) => persisted && restore(form, defaults, false));
}

/** Keeps a half-filled checkout in the same draft as the full storefront, so it also survives the switch. */
export function keepCheckoutDraft(isAnswerInPlace = false): void {
  if (hasComeFromCheckout() && location.pathname.startsWith("/order/") && location.search) {
    if (location.search === "?repeated") forgetOrderKey();
    else writeDraft(null);
  }

  document.getElementById("forget")?.addEventListener("submit", () => writeDraft(null));

  const form = document.querySelector<HTMLFormElement>("form#checkout");
  if (!form) return;
  // After Back the browser puts its own, older values in the fields, and is done by then.
  if (navigationType() === "back_forward" && !isAnswerInPlace)
    addEventListener("pageshow", () => keep(form), { once: true });
  else keep(form, isAnswerInPlace);
}
