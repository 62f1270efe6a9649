import { type FormValues, valuesOf } from "#web/ui/forms/form-result.ts";
import { saveDraft, sendersDetails, withDraft } from "../../checkout/draft.ts";
import { recipientOf } from "../../checkout/recipients.ts";
import { forgetOrderKey, readDraft, writeDraft } from "../../checkout/stored-draft.ts";

/** Not by a reload, nor by Back. */
function hasComeFromCheckout(): boolean {
  const [entry] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return entry?.type === "navigate" && document.referrer.split("?")[0] === `${location.origin}/checkout`;
}

function fill(form: HTMLFormElement, values: FormValues): void {
  for (const field of form.querySelectorAll<HTMLInputElement>("input, select, textarea")) {
    const value = values[field.name];
    if (value === undefined || field.disabled) continue;
    if (field.type === "radio") field.checked ||= field.value === value;
    // The same key after a reload, so that an order whose answer was lost is not placed again.
    else if (field.type !== "hidden" || field.name === "order_key") field.value = value;
  }
}

function restore(form: HTMLFormElement, shown: FormValues, defaults: FormValues | undefined): void {
  const draft = readDraft();
  const values = withDraft(shown, draft, defaults);
  // Only the server can draw another recipient, and this one must not get their address.
  const isOtherRecipient = defaults && values.beneficiary_id !== (shown.beneficiary_id ?? "");
  // With no account to compare with, the page's own first choices would pass for the buyer's.
  const { payment = values.payment ?? "", shipping_method = values.shipping_method ?? "" } = draft;
  fill(form, {
    ...values,
    ...(isOtherRecipient && recipientOf(shown)),
    payment,
    shipping_method,
    order_key: draft.order_key || (shown.order_key ?? ""),
  });
}

/** Keeps a half-filled checkout in the same draft as the full storefront, so it also survives the switch. */
export function keepCheckoutDraft(): void {
  const isAnswer = hasComeFromCheckout();
  if (isAnswer && location.pathname.startsWith("/order/") && location.search) {
    if (location.search === "?repeated") forgetOrderKey();
    else writeDraft(null);
  }

  const form = document.querySelector<HTMLFormElement>("form#checkout");
  if (!form) return;
  const shown = valuesOf(new FormData(form));
  // An answer shows what was posted, which is newer than the draft and no longer the account's defaults.
  const isPosted = isAnswer && shown.order_key === readDraft().order_key;
  const accountDefaults = isPosted ? {} : { ...shown, order_key: "" };
  const defaults = "beneficiary_id" in shown ? accountDefaults : sendersDetails(form);
  const save = (): void => saveDraft(form, defaults);
  if (isPosted) save();
  else restore(form, shown, defaults);
  form.addEventListener("input", save);
  form.addEventListener("submit", save);
}
