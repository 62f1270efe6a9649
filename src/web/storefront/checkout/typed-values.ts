import type { FormValues } from "#web/ui/forms/form-result.ts";
import { NO_RECIPIENT, NO_TYPED_PERSON } from "./recipients.ts";

/** What a checkout posts besides the buyer's own words and choices. */
const NOT_TYPED = /^(_token|intent|dialog|outcome|language|currency|data_saver|(expected|repeats|saved)_.*)$/;

export function without(values: FormValues, isLeftOut: (name: string) => boolean): FormValues {
  return Object.fromEntries(Object.entries(values).filter(([name]) => !isLeftOut(name)));
}

export function typedValues(values: FormValues): FormValues {
  return without(values, (name) => NOT_TYPED.test(name));
}

/** A recipient typed for another cart is not this shared cart's, nor the reverse. */
export function forThisCart(earlier: FormValues, current: FormValues): FormValues {
  if (earlier.shared_cart === current.shared_cart) return earlier;
  return without(
    earlier,
    (name) => name in NO_RECIPIENT || name in NO_TYPED_PERSON || /^(shared_cart|shipping_method)$/.test(name),
  );
}
