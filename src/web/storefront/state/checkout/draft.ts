import type { MissingChoice } from "#domain/orders/amendment.ts";
import { navigationType } from "#web/browser/navigation-type.ts";
import { type FormValues, valuesOf } from "#web/ui/forms/form-result.ts";
import { fieldsFor, NO_RECIPIENT, NO_TYPED_PERSON, recipientOf, typedPersonOf } from "./recipients.ts";
import { readDraft, writeDraft } from "./stored-draft.ts";
import { forThisCart, typedValues, without } from "./typed-values.ts";

/** A field drops the carriage returns that it is given. */
const asShown = (given: string | undefined): string | undefined => given?.replace(/\r/g, "");

/** What every checkout starts with. Left as it is, it is not the buyer's choice and does not override a draft. */
export const PRESELECTED: FormValues = { if_missing: "call" satisfies MissingChoice };

function changesTo(defaults: FormValues | undefined, values: FormValues): FormValues {
  return without(values, (name) => values[name] === (asShown(defaults?.[name]) ?? PRESELECTED[name] ?? ""));
}

function touchesRecipient(changes: FormValues): boolean {
  return Object.keys(NO_RECIPIENT).some((name) => name in changes);
}

/** Not a remembered guest's: their draft has only what they change, since whoever logs in gets it. */
const hasWholeRecipient = (defaults: FormValues | undefined): boolean =>
  Boolean(defaults && !defaults.remember);

/** A person whose fields are not on the page is not the recipient. */
export function shownIn(form: HTMLFormElement): FormValues {
  return { ...NO_TYPED_PERSON, ...typedValues(valuesOf(new FormData(form))) };
}

/** See `withPersonAsSaved`. */
export function savedPlaceIn(form: HTMLFormElement): string {
  return String(new FormData(form).get("saved_place") ?? "");
}

/** See `EarlierPlace`. */
const chosenPlaceIn = (form: HTMLFormElement): string =>
  String(new FormData(form).get("saved_destination") ?? "");

/** The draft, with the place that the shopper has chosen since it was saved, if they have. */
export function draftFor(form: HTMLFormElement): FormValues {
  const { drafted_place = "", ...draft } = readDraft();
  const place = chosenPlaceIn(form);
  if (place === drafted_place) return draft;
  const shown = shownIn(form);
  const fields = fieldsFor(place, { ...shown, ...draft });
  return shown.shared_cart || shown.repeated_order
    ? draft
    : { ...draft, ...without(fields, (name) => !(name in draft)) };
}

/**
 * Whether a page that has just loaded may hold what no script has seen. Back brings old values, and so does
 * a posted form that is reloaded or that had the draft's key.
 */
export function isAheadOfDraft(form: HTMLFormElement): boolean {
  const type = navigationType();
  if (!form.dataset.posted) return type !== "back_forward";
  return type === "navigate" && shownIn(form).order_key !== readDraft().order_key;
}

/**
 * What was typed survives a trip to the cart, a reload, a change of currency and a closed browser.
 * What the buyer never touched is left out, so that a later change to the profile shows.
 */
export function saveDraft(form: HTMLFormElement, defaults: FormValues | undefined): void {
  const shown = shownIn(form);
  const touched = { ...forThisCart(readDraft(), shown), ...changesTo(defaults, shown) };
  const changes = without(shown, (name) => !(name in touched));
  const hasOwnRecipient =
    hasWholeRecipient(defaults) && (touchesRecipient(changes) || typedPersonOf(changes));
  const draft: FormValues = {
    ...changes,
    ...(hasOwnRecipient && { ...recipientOf(shown), filled_place: savedPlaceIn(form) }),
    ...(chosenPlaceIn(form) && { drafted_place: chosenPlaceIn(form) }),
  };
  // A sender's details go when their link does, so a draft has only what the buyer has changed in them.
  const sent = JSON.parse(form.querySelector<HTMLElement>("[name=shared_cart]")?.dataset.sent ?? "{}");
  writeDraft(without(draft, (name) => draft[name] === asShown(sent[name])));
}

/**
 * The draft wins, except over what was typed on a page that `isAhead` of it. A signed-in buyer's recipient
 * and address come from one source, so that nobody gets another person's address.
 */
export function withDraft(
  shown: FormValues,
  stored: FormValues,
  defaults: FormValues | undefined,
  isAhead: boolean,
): FormValues {
  const draft = forThisCart(stored, shown);
  // A list is also empty when the store no longer delivers to the saved place.
  const isUnchosen = (name: string): boolean => /^(province|municipality)$/.test(name) && !shown[name];
  const typed = isAhead ? without(changesTo(defaults, shown), isUnchosen) : {};
  const values = { ...shown, ...draft, ...typed };
  if (!hasWholeRecipient(defaults)) return values;
  const isDrafted = "beneficiary_id" in draft || typedPersonOf(draft) || draft.address;
  // What a shared cart's draft leaves out is the sender's.
  const whole = shown.shared_cart ? { ...defaults, ...draft } : draft;
  return { ...values, ...recipientOf(isDrafted && !touchesRecipient(typed) ? whole : shown) };
}
