import type { StaffOrderInput } from "#contract/admin/staff-orders.ts";
import { BENEFICIARY_FIELDS, HOME_SHIPPING_FIELDS } from "#contract/checkout.ts";
import { withGivenName } from "#domain/text/person-name.ts";
import type { OrderDraft } from "#server/orders/records/record.ts";
import { missingInput } from "#server/platform/http/refusal.ts";

/** Who a staff order is for. Nothing here reads or writes an account. */

function missingFields(input: StaffOrderInput): string[] {
  const isGiven = (fields: readonly (keyof StaffOrderInput)[]): boolean =>
    fields.some((field) => input[field] !== undefined);
  const hasRecipient = isGiven(BENEFICIARY_FIELDS);
  const hasBuyer = hasRecipient || isGiven(["name", "last_name", "phone", "email"]);
  const needed: (keyof StaffOrderInput)[] = [
    ...(hasBuyer || input.shipping_method !== "counter" ? (["name", "phone"] as const) : []),
    ...(hasRecipient ? (["beneficiary_name", "beneficiary_phone"] as const) : []),
    ...(input.shipping_method === "home_shipping" ? HOME_SHIPPING_FIELDS : []),
  ];
  return needed.filter((field) => input[field] === undefined);
}

/** A delivery needs one person, so a recipient who is named alone is the buyer too. */
function withBuyer(input: StaffOrderInput): StaffOrderInput {
  const { beneficiary_name: name, beneficiary_lastname: last_name, beneficiary_phone: phone } = input;
  const isAlone = name && phone && !input.name && !input.last_name && !input.phone;
  return isAlone ? { ...input, name, last_name, phone } : input;
}

/** Refuses every gap at once. A buyer who names nobody else is the recipient. */
export function peopleOf(given: StaffOrderInput): Pick<OrderDraft, "buyer" | "beneficiary"> {
  const input = withBuyer(given);
  const missing = missingFields(input);
  if (missing.length > 0) throw missingInput(missing);
  const { name, last_name: lastName = "", phone, email = "", buyer_address: address = "" } = input;
  if (!name || !phone) return { buyer: null, beneficiary: null };
  const person = withGivenName({ name, lastName, phone, email });
  const recipient =
    input.beneficiary_name && input.beneficiary_phone
      ? withGivenName({
          name: input.beneficiary_name,
          lastName: input.beneficiary_lastname ?? "",
          phone: input.beneficiary_phone,
          email: input.beneficiary_email ?? "",
        })
      : person;
  return {
    buyer: { ...person, address },
    beneficiary: { ...recipient, identifier: input.beneficiary_ci ?? null },
  };
}
