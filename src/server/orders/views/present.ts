import type { OrderSummary } from "#contract/order-history.ts";
import type { Order, OrderStatus } from "#contract/orders.ts";
import { isCombo } from "#domain/catalog/sold-as.ts";
import { formatPhone } from "#domain/cuba/phone.ts";
import { formatTotal } from "#domain/money/money.ts";
import { isPaid } from "#domain/orders/balance.ts";
import { isClosed, ORDER_STATE_NAMES, orderFlags } from "#domain/orders/order-states.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { fullName } from "#server/people/accounts/present.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { couponMessages } from "#server/terms/discounts/coupon-messages.ts";
import { DELIVERY_LABELS } from "#server/terms/zones/messages.ts";
import type { OrderLineRow, OrderRow } from "../records/tables.ts";
import { describeAmendment, presentItem, reductionsAmong } from "./amendment-text.ts";
import { type OrderParts, readOrderParts } from "./parts.ts";

export function orderPath(order: OrderRow): string {
  return `/order/${order.linkToken}`;
}

/** A ledger entry's money, which may be in a currency that the store lacks. */
export function formatEntry(
  order: OrderRow,
  { amount, currency }: { amount: number; currency: string },
): string {
  const isOwn = currency === order.currency.short_name;
  return formatTotal(
    amount,
    isOwn ? order.currency : { short_name: currency, symbol: currency, position: "back" },
  );
}

function presentStatus(order: OrderRow, language: Language): OrderStatus {
  const { state } = order;
  return { code: state, name: ORDER_STATE_NAMES[state][language], ...orderFlags(state, isPaid(order)) };
}

function headline(order: OrderRow, language: Language): Omit<OrderSummary, "order_url"> {
  return {
    id: order.id,
    reference: order.reference,
    createdAt: order.createdAt.toISOString(),
    status: presentStatus(order, language),
    paymentMethod: inLanguage(order.paymentFormName, language),
    total: order.total,
    totalFormatted: formatTotal(order.total, order.currency),
    currency: order.currency.short_name,
    delivery_day: order.deliveryDay,
    missed_at: order.missedAt?.toISOString(),
  };
}

export function summarizeOrder(order: OrderRow, language: Language): OrderSummary {
  return { ...headline(order, language), order_url: orderPath(order) };
}

/** Everything that was typed about a buyer or a beneficiary, which is more than the order's page shows. */
export function presentPerson<Person extends { lastName: string; isCopied?: true }>({
  lastName,
  isCopied,
  ...rest
}: Person): Omit<Person, "lastName" | "isCopied"> & { last_name: string } {
  return { ...rest, last_name: lastName };
}

export async function describeOrder(db: Db, order: OrderRow, language: Language): Promise<Order> {
  const partsOf = await readOrderParts(db, [order.id]);
  return presentOrder(order, partsOf(order.id), language);
}

export async function describeToBuyer(
  { db, now }: Services,
  order: OrderRow,
  language: Language,
): Promise<Order> {
  const isOverdue =
    !isClosed(order.state) && order.deliveryDay !== null && order.deliveryDay < havanaDay(now());
  return { ...(await describeOrder(db, order, language)), is_overdue: isOverdue || undefined };
}

/** What goes in the bag, without its price. */
export function presentGoods(
  line: OrderLineRow,
  order: OrderRow,
  language: Language,
): Pick<Order["products"][number], "name" | "quantity" | "unit" | "is_estimate" | "parts"> {
  return {
    ...presentItem(line, language),
    is_estimate: (line.unit !== "each" && line.agreedWeight === null && !isClosed(order.state)) || undefined,
    parts: isCombo(line)
      ? line.parts.filter(({ quantity }) => quantity > 0).map((part) => presentItem(part, language))
      : undefined,
  };
}

/** The beneficiary's ID number is left out: the link may be passed around. */
export function presentOrder(
  order: OrderRow,
  { lines, history, amendments, refunds }: OrderParts,
  language: Language,
): Order {
  const format = (amount: number): string => formatTotal(amount, order.currency);
  const { beneficiary, discountDescription, waivedExtra } = order;
  const changes = amendments.map(({ change, createdAt }) => ({
    text: describeAmendment(change, order.currency, language),
    at: createdAt.toISOString(),
  }));
  return {
    ...headline(order, language),
    history: history.map(({ state, createdAt }) => ({
      code: state,
      name: ORDER_STATE_NAMES[state][language],
      at: createdAt.toISOString(),
    })),
    is_expired: history.at(-1)?.author === "expiry",
    products: lines.map((line) => ({
      ...presentGoods(line, order, language),
      unitPrice: line.unitPrice,
      unitPriceFormatted: line.unit === "each" ? undefined : `${format(line.unitPrice)} / ${line.unit}`,
      calculatedPrice: line.total,
      calculatedPriceFormatted: format(line.total),
    })),
    unsupplied: reductionsAmong(amendments).map(({ item }) => presentItem(item, language)),
    changes: changes.length > 0 ? changes : undefined,
    not_charged: waivedExtra > 0 ? { amount: waivedExtra, amountFormatted: format(waivedExtra) } : undefined,
    if_missing: order.ifMissing ?? undefined,
    paysWithFormatted: order.paysWith ? formatEntry(order, order.paysWith) : undefined,
    refunds: refunds.map(({ amount, currency }) => ({
      amount,
      currency,
      amountFormatted: formatEntry(order, { amount, currency }),
    })),
    beneficiary: beneficiary && {
      name: fullName(beneficiary),
      phone: formatPhone(beneficiary.phone),
    },
    shipmentData: {
      label: DELIVERY_LABELS[order.shippingMethod][language],
      amount: order.shipping,
      amountFormatted:
        order.couponShipping && order.shipping === 0
          ? couponMessages.freeWithCode[language]
          : format(order.shipping),
      address: [order.address, order.municipality, order.province].filter(Boolean).join(", "),
    },
    moved: order.lastMove ?? undefined,
    courier_note: order.courierNote ?? undefined,
    second_phone: order.secondPhone ? formatPhone(order.secondPhone) : undefined,
    gift_message: order.giftMessage ?? undefined,
    subtotal: order.subtotal,
    subtotalFormatted: format(order.subtotal),
    coupon: order.coupon ?? undefined,
    discount: discountDescription && {
      amount: order.discount,
      amountFormatted: format(order.discount),
      description: inLanguage(discountDescription, language),
    },
  };
}
