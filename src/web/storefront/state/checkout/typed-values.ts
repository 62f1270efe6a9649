import type { FormValues } from "#web/ui/forms/form-result.ts";
import type { CheckoutData } from "./load-checkout.ts";
import { NO_RECIPIENT, NO_TYPED_PERSON } from "./recipients.ts";

/** What a checkout posts besides the buyer's own words and choices. */
const NOT_TYPED =
  /^(_token|intent|dialog|outcome|coupon|language|currency|data_saver|first_open_day|(expected|preselected|repeats|saved)_.*)$/;

/** What is written for whoever comes to the door, and for who opens it. */
export const DOOR_FIELDS = ["courier_note", "second_phone", "gift_message"] as const;

export function without(values: FormValues, isLeftOut: (name: string) => boolean): FormValues {
  return Object.fromEntries(Object.entries(values).filter(([name]) => !isLeftOut(name)));
}

export function typedValues(values: FormValues): FormValues {
  // With no amount, the cash's currency goes on following the order's. The first day goes on being the first.
  return without(
    values,
    (name) =>
      NOT_TYPED.test(name) ||
      (name === "pays_with_currency" && !values.pays_with) ||
      (name === "delivery_day" && values.delivery_day === values.preselected_day),
  );
}

/** The fields that tell where a cart's recipient came from: a shared link, or an order that is repeated. */
const SOURCES = ["shared_cart", "repeated_order"];

export function sourcesOf({ shared, repeat }: CheckoutData): FormValues {
  return {
    ...(shared?.fields && { shared_cart: String(shared.id) }),
    ...(repeat && { repeated_order: repeat.key }),
  };
}

/** A recipient who was typed for a cart from elsewhere is not this one's. */
export function forThisCart(earlier: FormValues, current: FormValues): FormValues {
  if (SOURCES.every((name) => earlier[name] === current[name])) return earlier;
  return without(
    earlier,
    (name) =>
      name in NO_RECIPIENT ||
      name in NO_TYPED_PERSON ||
      [...SOURCES, ...DOOR_FIELDS, "shipping_method"].includes(name),
  );
}
