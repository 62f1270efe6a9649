import type { z } from "zod";
import { BENEFICIARY_FIELDS, HOME_SHIPPING_FIELDS, type OrderInput, orderInput } from "#contract/checkout.ts";
import { blankAsMissing } from "#contract/fields.ts";
import type { ShippingMethodValue } from "#contract/shipping.ts";
import { withGivenName } from "#domain/text/person-name.ts";
import type { Beneficiary, Buyer } from "#server/orders/records/tables.ts";
import type { UserRow } from "#server/people/accounts/tables.ts";
import { completeProfile } from "#server/people/accounts/write.ts";
import { rememberDelivery } from "#server/people/beneficiaries/habits.ts";
import { beneficiaryMessages } from "#server/people/beneficiaries/messages.ts";
import { lockBeneficiary } from "#server/people/beneficiaries/saved.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, missingInput, Refusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Delivery, DeliveryChoice } from "#server/terms/zones/delivery.ts";
import { checkoutMessages } from "./messages.ts";
import { copyRecipient } from "./repeated-order.ts";

/** The fields that are required or not depending on who is buying and on the other fields. */
function missingFields(form: Record<string, unknown>, isSignedIn: boolean): string[] {
  const isGiven = (field: string): boolean => blankAsMissing(form[field]) !== undefined;
  const isSaved = isGiven("beneficiary_id");
  const needsPerson =
    !isSaved && !isGiven("beneficiary_order_id") && (!isSignedIn || BENEFICIARY_FIELDS.some(isGiven));
  // A saved address is used whole or not at all: half of it and half of another would be nowhere.
  const needsAddress =
    form.shipping_method === "home_shipping" && (!isSaved || HOME_SHIPPING_FIELDS.some(isGiven));
  return [...(needsPerson ? BENEFICIARY_FIELDS : []), ...(needsAddress ? HOME_SHIPPING_FIELDS : [])].filter(
    (field) => !isGiven(field),
  );
}

/** Joins the missing fields to the schema's issues, so that the buyer learns of every gap at once. */
export function refuseGaps(body: unknown, isSignedIn: boolean, found: z.core.$ZodIssue[] = []): void {
  const missing = typeof body === "object" && body !== null ? missingFields({ ...body }, isSignedIn) : [];
  if (found.length + missing.length > 0) throw missingInput(missing, found);
}

export interface People {
  buyer: Buyer;
  beneficiary: Beneficiary;
  /** A saved beneficiary's id, the buyer, or someone typed in or copied for this order alone. */
  recipient: number | "buyer" | "typed";
  destination: DeliveryChoice;
}

function typedBeneficiary(input: OrderInput): Beneficiary | undefined {
  const { beneficiary_name: name, beneficiary_lastname: lastName, beneficiary_ci: identifier } = input;
  const { beneficiary_phone: phone, beneficiary_email: email } = input;
  return name && lastName && phone && email && identifier
    ? { name, lastName, phone, email, identifier }
    : undefined;
}

/** An order that waited on a shared phone must not go under whoever is logged in by then. */
export function refuseOtherBuyer(body: unknown, user: UserRow | null): void {
  const { data: expected } = orderInput.shape.expected_user.safeParse(Object(body).expected_user);
  if (expected !== undefined && expected !== (user?.id ?? 0))
    throw new Refusal(401, checkoutMessages.otherBuyer);
}

/** Who buys, who receives and where. The input has passed `refuseGaps`. */
export async function identifyPeople(
  tx: Db,
  visitor: Visitor,
  input: OrderInput,
  lentOrderId?: number,
): Promise<People> {
  const { user } = visitor;
  const person = withGivenName({
    name: input.name,
    lastName: input.last_name,
    phone: input.phone,
    email: input.email,
  });
  const buyer = { ...person, address: input.buyer_address };
  if (input.beneficiary_id === undefined && input.beneficiary_order_id !== undefined) {
    const beneficiary = await copyRecipient(tx, visitor, input.beneficiary_order_id, lentOrderId);
    return { buyer, beneficiary, recipient: "typed", destination: input };
  }
  if (input.beneficiary_id === undefined) {
    const typed = typedBeneficiary(input);
    const beneficiary = typed ? withGivenName(typed) : { ...person, identifier: null };
    return { buyer, beneficiary, recipient: typed ? "typed" : "buyer", destination: input };
  }

  const saved = user && (await lockBeneficiary(tx, user, input.beneficiary_id));
  if (!saved) throw fieldRefusal("beneficiary_id", beneficiaryMessages.notFound);
  const place = HOME_SHIPPING_FIELDS.some((field) => input[field]) ? input : saved;
  const destination = {
    shipping_method: input.shipping_method,
    province: place.province ?? undefined,
    municipality: place.municipality ?? undefined,
    address: place.address ?? undefined,
  };
  refuseGaps(destination, true);
  const { name, lastName, phone, email, identifier } = withGivenName(saved);
  return {
    buyer,
    beneficiary: { name, lastName, phone, email, identifier },
    recipient: saved.id,
    destination,
  };
}

/** So that the next checkout needs no typing. */
export async function rememberPeople(
  tx: Db,
  user: UserRow,
  { buyer, recipient }: People,
  delivery: Delivery<ShippingMethodValue>,
): Promise<void> {
  await completeProfile(tx, user, buyer);
  if (recipient !== "typed")
    await rememberDelivery(tx, user, recipient === "buyer" ? null : recipient, delivery);
}
