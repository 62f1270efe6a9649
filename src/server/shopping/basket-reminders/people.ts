import { and, eq } from "drizzle-orm";
import type { OrderInput } from "#contract/checkout.ts";
import { givenName, withGivenName } from "#domain/text/person-name.ts";
import type { OrderRow } from "#server/orders/records/tables.ts";
import type { UserRow } from "#server/people/accounts/tables.ts";
import { type BeneficiaryRow, beneficiaries } from "#server/people/beneficiaries/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { isForItsBuyer, savedRecipient } from "../checkout/repeated-order.ts";
import type { Reminded } from "./reminders.ts";

/** Who buys a basket again, who receives it, and where. */

export interface BasketPeople {
  /** Checkout's form, less the goods, the day and the payment. */
  form: Omit<OrderInput, "payment">;
  recipient: { name: string; lastName: string; phone: string };
}

/** As saved today. Someone who was deleted and then saved again is still found. */
async function savedToday(db: Db, { reminder, order }: Reminded): Promise<BeneficiaryRow | undefined> {
  if (!order.userId) return undefined;
  const [same] = await db
    .select()
    .from(beneficiaries)
    .where(and(eq(beneficiaries.id, reminder.beneficiaryId ?? 0), eq(beneficiaries.userId, order.userId)));
  return same ?? savedRecipient(db, order);
}

/** A saved person may have moved, and what was written for the old door does not follow them. */
function placeFields(order: OrderRow, saved: BeneficiaryRow | undefined): Partial<OrderInput> {
  const isHome = order.shippingMethod === "home_shipping";
  const { province, municipality, address } = isHome && saved?.address && saved.municipality ? saved : order;
  return {
    ...(isHome && { province: province ?? "", municipality: municipality ?? "", address: address ?? "" }),
    ...(address === order.address && {
      courier_note: order.courierNote ?? undefined,
      second_phone: order.secondPhone ?? undefined,
    }),
  };
}

/** Undefined once the buyer has deleted the recipient. `user` is the buyer, whose profile is newer than the order. */
export async function basketPeople(
  db: Db,
  basket: Reminded,
  user: UserRow | null,
): Promise<BasketPeople | undefined> {
  const { order, reminder } = basket;
  const saved = await savedToday(db, basket);
  if (!order.buyer || !order.beneficiary || (reminder.beneficiaryId && !saved)) return undefined;
  const buyer = {
    name: user ? givenName(user.name, user.lastName) : order.buyer.name,
    lastName: user?.lastName ?? order.buyer.lastName,
    phone: user?.phone ?? order.buyer.phone,
  };
  const isForBuyer = !saved && user && isForItsBuyer(order);
  return {
    recipient: withGivenName(saved ?? (isForBuyer ? buyer : order.beneficiary)),
    form: {
      name: buyer.name,
      last_name: buyer.lastName,
      phone: buyer.phone,
      email: user?.email ?? order.buyer.email,
      buyer_address: user?.address ?? order.buyer.address,
      ...(saved ? { beneficiary_id: saved.id } : !isForBuyer && { beneficiary_order_id: order.id }),
      shipping_method: order.shippingMethod === "local_pickup" ? "local_pickup" : "home_shipping",
      if_missing: order.ifMissing ?? undefined,
      ...placeFields(order, saved),
    },
  };
}
