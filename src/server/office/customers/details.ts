import { and, desc, eq, inArray, ne, type SQL, sql } from "drizzle-orm";
import type { Customer } from "#contract/admin/customers.ts";
import { formatPhone } from "#domain/cuba/phone.ts";
import { isAccepted } from "#domain/orders/order-states.ts";
import { goesToBuyer } from "#server/orders/records/recipient.ts";
import { type OrderRow, orders, RECIPIENT_PHONE } from "#server/orders/records/tables.ts";
import type { Db } from "#server/platform/database/database.ts";

/** Which of a phone's orders says who they are and where they live. */

export type Details = Pick<
  Customer,
  "name" | "last_name" | "email" | "is_confirmed" | "is_recipient_only" | "usual"
>;

const NOTHING_USUAL: Customer["usual"] = {
  recipient: null,
  shipping_method: null,
  home: null,
  payment: null,
  currency: null,
};

/** Anyone can type any phone at checkout, so an order that the store accepted outranks a newer one that it did not. */
const trust = sql<number>`case ${orders.state} when 'cancelled' then 0 when 'pending' then 1 else 2 end`;

/** People who are to be erased are kept only to deliver and to settle, and not for another order. */
const isUsable = sql`not ${orders.eraseWhenClosed}`;

/** A counter sale says little of its buyer. */
export const BEST_ORDER_FIRST: SQL[] = [
  desc(trust),
  desc(isUsable),
  desc(ne(orders.shippingMethod, "counter")),
  desc(orders.id),
];

function homeOf(
  order: Pick<OrderRow, "province" | "municipality" | "address"> | undefined,
): Customer["usual"]["home"] {
  const { province, municipality, address } = order ?? {};
  return province && municipality && address ? { province, municipality, address } : null;
}

function recipientOf(order: OrderRow): Customer["usual"]["recipient"] {
  if (!order.beneficiary || goesToBuyer(order)) return null;
  const { name, lastName, phone, isCopied } = order.beneficiary;
  // This buyer was never shown them, and would find them in the download of their next order.
  const { email, identifier } = isCopied ? { email: "", identifier: null } : order.beneficiary;
  return { name, last_name: lastName, phone, phoneFormatted: formatPhone(phone), email, identifier };
}

export async function readBuyers(db: Db, phones: string[]): Promise<Map<string, Details>> {
  const { customerPhone, province, municipality, address } = orders;
  const theirs = inArray(customerPhone, phones);
  const best = await db
    .selectDistinctOn([customerPhone], { order: orders, trust })
    .from(orders)
    .where(theirs)
    .orderBy(customerPhone, ...BEST_ORDER_FIRST);
  const homes = await db
    .selectDistinctOn([customerPhone, RECIPIENT_PHONE], {
      ...{ customerPhone, province, municipality, address, trust },
      recipient: sql<string>`${RECIPIENT_PHONE}`,
    })
    .from(orders)
    .where(and(theirs, isUsable, eq(orders.shippingMethod, "home_shipping")))
    .orderBy(customerPhone, RECIPIENT_PHONE, ...BEST_ORDER_FIRST);

  const details = new Map<string, Details>();
  for (const { order, trust } of best) {
    const { buyer, beneficiary, shippingMethod, eraseWhenClosed } = order;
    if (!buyer) continue;
    const home = homes.find(
      (each) =>
        each.customerPhone === buyer.phone && each.recipient === beneficiary?.phone && each.trust === trust,
    );
    details.set(buyer.phone, {
      name: buyer.name,
      last_name: buyer.lastName,
      email: eraseWhenClosed ? "" : buyer.email,
      is_confirmed: isAccepted(order.state),
      is_recipient_only: false,
      usual: eraseWhenClosed
        ? NOTHING_USUAL
        : {
            recipient: recipientOf(order),
            shipping_method: shippingMethod === "counter" ? null : shippingMethod,
            home: homeOf(home),
            payment: order.paymentFormId,
            currency: order.currency.short_name,
          },
    });
  }
  return details;
}

export function receivedBy(phone: string): SQL | undefined {
  return and(eq(RECIPIENT_PHONE, phone), isUsable);
}

/** Their email is left out, since it is often the buyer's. */
export async function readRecipient(
  db: Db,
  phone: string,
): Promise<(Details & Pick<Customer, "last_order_at">) | undefined> {
  const [order] = await db
    .select()
    .from(orders)
    .where(receivedBy(phone))
    .orderBy(desc(trust), desc(eq(orders.shippingMethod, "home_shipping")), desc(orders.id))
    .limit(1);
  if (!order?.beneficiary) return undefined;
  const home = homeOf(order);
  return {
    name: order.beneficiary.name,
    last_name: order.beneficiary.lastName,
    email: "",
    is_confirmed: isAccepted(order.state),
    is_recipient_only: true,
    last_order_at: order.createdAt.toISOString(),
    usual: { ...NOTHING_USUAL, home, shipping_method: home ? "home_shipping" : "local_pickup" },
  };
}
