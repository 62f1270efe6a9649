import type { ReactNode } from "react";
import type { OrderSummary } from "#contract/order-history.ts";
import type { Order } from "#contract/orders.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import { formatDay } from "#domain/time/day-name.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Notice } from "#web/ui/notice.tsx";
import { DOOR_FIELDS } from "../../state/checkout/typed-values.ts";
import { useDayTexts } from "./day-texts.ts";

/** A day on which nobody was home, or that of a cancelled order, promises nothing. */
export function promisedDay({ status, missed_at, delivery_day }: OrderSummary | Order): string | null {
  return status.cancelled || missed_at ? null : delivery_day;
}

/** When an open order comes, or why it has not. */
export function OrderDay({ order }: { order: Order }): ReactNode {
  const t = useDayTexts();
  const { locale } = useTexts().common;
  if (isClosed(order.status.code)) return null;
  if (order.missed_at) return <Notice tone="info">{t.missed}</Notice>;
  if (!order.delivery_day) return null;
  const day = formatDay(order.delivery_day, locale);
  if (order.is_overdue) return <Notice tone="info">{t.overdue(day)}</Notice>;
  return (
    <Notice tone="success">
      {order.shipmentData.label}: <b>{day}</b>
      {order.moved?.from &&
        `. ${t.formerDay(formatDay(order.moved.from, locale))} ${order.moved.reason ?? ""}`}
    </Notice>
  );
}

/** What a buyer wrote for the door, as terms of a `dl`. */
export function DoorFacts({
  of,
}: {
  of: Pick<Order, "courier_note" | "second_phone" | "gift_message">;
}): ReactNode {
  const t = useDayTexts();
  return DOOR_FIELDS.flatMap((name) =>
    of[name] ? [<dt key={name}>{t[name]}</dt>, <dd key={`${name}-text`}>{of[name]}</dd>] : [],
  );
}
