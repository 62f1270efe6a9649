import { type FormValues, valuesOf } from "#web/ui/forms/form-result.ts";
import { NO_RECIPIENT, recipientOf, TYPED_PERSON, typedPersonOf } from "./recipients.ts";
import { writeDraft } from "./stored-draft.ts";

/** A field drops the carriage returns that it is given. */
const asShown = (given: string | undefined): string | undefined => given?.replace(/\r/g, "");

function changesTo(defaults: FormValues | undefined, values: FormValues): FormValues {
  return Object.fromEntries(
    Object.entries(values).filter(([name, value]) => value !== (asShown(defaults?.[name]) ?? "")),
  );
}

function touchesRecipient(changes: FormValues): boolean {
  return Object.keys(recipientOf({})).some((name) => name in changes);
}

function withoutRecipient(values: FormValues): FormValues {
  const names: string[] = Object.values(TYPED_PERSON);
  return Object.fromEntries(
    Object.entries(values).filter(([name]) => !(name in NO_RECIPIENT || names.includes(name))),
  );
}

/** What a shared cart has filled in, if it has. */
export function sendersDetails(form: HTMLFormElement): FormValues | undefined {
  const sent = form.querySelector<HTMLElement>("[name=shared_cart]")?.dataset.sent;
  return sent ? JSON.parse(sent) : undefined;
}

/** The sender's details go when their link does, so a draft has only what the buyer has changed in them. */
function withoutSendersDetails(values: FormValues, form: HTMLFormElement): FormValues {
  const details = sendersDetails(form);
  return Object.fromEntries(
    Object.entries(values).filter(([name, value]) => value !== asShown(details?.[name])),
  );
}

/**
 * What was typed survives a trip to the cart, a reload, a change of currency and a closed browser.
 * What the account filled in is left out, so that a later change to the profile shows.
 */
export function saveDraft(form: HTMLFormElement, defaults: FormValues | undefined): void {
  const { _token, expected_total, expected_currency, repeats_shared_cart, shared_cart, ...shown } = valuesOf(
    new FormData(form),
  );
  const changes = changesTo(defaults, shown);
  const hasOwnRecipient = defaults && (touchesRecipient(changes) || typedPersonOf(changes));
  const draft = {
    ...withoutSendersDetails({ ...changes, ...(hasOwnRecipient && recipientOf(shown)) }, form),
    ...(shared_cart && { shared_cart }),
  };
  // A shared cart's person comes back at a reload, and must not get the buyer's own address.
  writeDraft(shared_cart && !shown.beneficiary_id && !typedPersonOf(shown) ? withoutRecipient(draft) : draft);
}

/**
 * What was typed before scripts arrived wins, then the draft, then the account's `defaults`. A signed-in
 * buyer's recipient and address come from one source, so that nobody gets another person's address.
 */
export function withDraft(
  shown: FormValues,
  stored: FormValues,
  defaults: FormValues | undefined,
): FormValues {
  // A recipient typed for another cart is not this shared cart's, nor the reverse.
  const isSameCart = stored.shared_cart === shown.shared_cart;
  const draft = isSameCart ? stored : withoutRecipient(stored);
  const typed = changesTo(defaults, shown);
  const drafted = Object.fromEntries(Object.entries(draft).filter(([, value]) => value !== ""));
  const values = { ...shown, ...drafted, ...typed };
  if (!defaults) return values;
  const isDrafted = "beneficiary_id" in draft || typedPersonOf(draft) || drafted.address;
  // What a shared cart's draft leaves out is the sender's, which the page has.
  const whole = isSameCart && shown.shared_cart ? { ...shown, ...draft } : draft;
  return { ...values, ...recipientOf(isDrafted && !touchesRecipient(typed) ? whole : shown) };
}
