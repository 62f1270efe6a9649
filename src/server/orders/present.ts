import { eq } from "drizzle-orm";
import type { Order, OrderStatus } from "#contract/orders.ts";
import { inLanguage, type Language } from "#domain/language.ts";
import { formatTotal } from "#domain/money.ts";
import { ORDER_STATE_NAMES, orderFlags } from "#domain/order-states.ts";
import { formatPhone } from "#domain/phone.ts";
import type { Db } from "../platform/database/database.ts";
import { SHIPPING_LABELS } from "../shipping/messages.ts";
import { type OrderRow, orderLines } from "./tables.ts";

export function orderPath(order: OrderRow): string {
  return `/order/${order.linkToken}`;
}

function presentStatus({ state }: OrderRow, language: Language): OrderStatus {
  // Cash is the only payment form, and it changes hands on delivery.
  return {
    code: state,
    name: ORDER_STATE_NAMES[state][language],
    ...orderFlags(state, state === "delivered"),
  };
}

/** The beneficiary's ID number is left out: the link may be passed around. */
export async function describeOrder(db: Db, order: OrderRow, language: Language): Promise<Order> {
  const lines = await db
    .select()
    .from(orderLines)
    .where(eq(orderLines.orderId, order.id))
    .orderBy(orderLines.id);
  const format = (amount: number): string => formatTotal(amount, order.currency);
  const { beneficiary, discountDescription } = order;
  return {
    id: order.id,
    reference: order.reference,
    createdAt: order.createdAt.toISOString(),
    status: presentStatus(order, language),
    paymentMethod: inLanguage(order.paymentFormName, language),
    products: lines.map(({ name, quantity, unitPrice }) => ({
      name: inLanguage(name, language),
      quantity,
      unitPrice,
      calculatedPrice: unitPrice * quantity,
      calculatedPriceFormatted: format(unitPrice * quantity),
    })),
    beneficiary: beneficiary && {
      name: `${beneficiary.name} ${beneficiary.lastName}`,
      phone: formatPhone(beneficiary.phone),
    },
    shipmentData: {
      label: SHIPPING_LABELS[order.shippingMethod][language],
      amount: order.shipping,
      amountFormatted: format(order.shipping),
      address: [order.address, order.municipality, order.province].filter(Boolean).join(", "),
    },
    subtotal: order.subtotal,
    subtotalFormatted: format(order.subtotal),
    discount: discountDescription && {
      amount: order.discount,
      amountFormatted: format(order.discount),
      description: inLanguage(discountDescription, language),
    },
    total: order.total,
    totalFormatted: format(order.total),
    currency: order.currency.short_name,
  };
}
