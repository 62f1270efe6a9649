import type { ReactNode } from "react";
import type { AdminOrderSummary } from "#contract/admin/orders.ts";
import type { Queue, QueuedOrder } from "#contract/admin/queue.ts";
import { CHANNEL_NAMES } from "#domain/orders/channels.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import { havanaClock, havanaDay } from "#domain/time/havana-time.ts";
import { OrderStatusBadge } from "#web/storefront/parts/order/status-badge.tsx";
import { Link } from "#web/ui/link.tsx";
import { showAmount } from "../../amounts.ts";
import { useDayNames } from "../../days/day-names.ts";
import { useDayTexts } from "../../days/texts.ts";
import { useLanguage } from "../../texts/admin-texts.ts";
import ui from "../../ui/admin-ui.module.css";
import { useOrderTexts } from "../texts.ts";
import styles from "./order-list.module.css";
import { useQueueTexts } from "./texts.ts";

/** The time for today's, and else the day: 14:05, 30/12 or 30/12/25. */
function showWhen(instant: Date, today = ""): string {
  const day = havanaDay(instant);
  if (day === today) return havanaClock(instant);
  const [year = "", month, date] = day.split("-");
  return today.startsWith(year) ? `${date}/${month}` : `${date}/${month}/${year.slice(2)}`;
}

/** The one thing to know about an order's money. What waits for the merchant is marked. */
function Standing({ order }: { order: AdminOrderSummary }): ReactNode {
  const o = useQueueTexts();
  const { money } = useOrderTexts();
  const { refundDue, due, total, currency, status } = order;
  if (refundDue > 0)
    return <span className={ui.warning}>{`${money.refundDue}: ${showAmount(refundDue, currency)}`}</span>;
  if (order.reported_transfer !== null) return <span className={ui.warning}>{o.reported}</span>;
  if (due > 0)
    return <span className={ui.tag}>{due < total ? o.owes(showAmount(due, currency)) : o.unpaid}</span>;
  return status.paid && <span className={`${ui.tag} ${styles.paid}`}>{money.settled}</span>;
}

/** An open order's day, or why it needs another. It shares a line, so that a phone shows as many orders as without. */
function DueDay({ order, today }: { order: AdminOrderSummary; today?: string }): ReactNode {
  const o = useDayTexts().order;
  const { short } = useDayNames(today);
  const { delivery_day: day, missed_at, status } = order;
  if (isClosed(status.code)) return null;
  if (missed_at) return <b className={styles.late}>{`${o.missed} · `}</b>;
  if (!day) return null;
  if (today && day < today) return <b className={styles.late}>{`${o.overdue}, ${short(day)} · `}</b>;
  return <b>{`${short(day)} · `}</b>;
}

interface Props extends Partial<Pick<Queue, "tab" | "day">> {
  order: AdminOrderSummary & Partial<QueuedOrder>;
  titleId?: string;
}

/** An order in four short lines: who and how much, its channel and place, which it is, and how it stands. */
export function OrderLink({ order, tab = "all", day, titleId }: Props): ReactNode {
  const o = useQueueTexts();
  const { list } = useOrderTexts();
  const channel = CHANNEL_NAMES[order.channel][useLanguage()];
  const { buyer_name: buyer, recipient_name: recipient, courier, status } = order;
  const place = order.shipping_method === "local_pickup" ? list.pickup : order.municipality;
  // Beside a day there is room for one more word, and the place matters more.
  const lead = order.delivery_day || order.missed_at ? [place, channel] : [channel, place];
  const details = [...lead, courier?.name, buyer && buyer !== recipient && list.boughtBy(buyer)];
  const warnings = [
    order.is_expiring && list.expiring,
    order.flagged && list.flagged,
    order.is_unweighed && status.code !== "pending" && o.toWeigh,
  ];
  return (
    <Link className={styles.about} to={`/admin/orders/${order.id}`}>
      <b id={titleId} className={styles.who}>
        {recipient ?? (order.channel === "counter" ? o.nobody : o.erased)}
      </b>{" "}
      <b className={styles.total}>{showAmount(order.total, order.currency)}</b>{" "}
      <span className={styles.where}>
        <DueDay order={order} today={day} />
        {details.filter(Boolean).join(" · ")}
      </span>{" "}
      <span className={styles.origin}>
        {[order.reference, showWhen(new Date(order.createdAt), day)].join(" · ")}
      </span>{" "}
      <span className={styles.marks}>
        {tab === "all" && <OrderStatusBadge status={status} />}
        {tab === "deliver" && status.code === "out_for_delivery" && (
          <span className={ui.tag}>{o.onTheWay}</span>
        )}
        <Standing order={order} />
        {warnings.map(
          (text) =>
            text && (
              <span key={text} className={ui.warning}>
                {text}
              </span>
            ),
        )}
        {/* A counter sale is filed under the cash form, however it was paid. */}
        {order.channel !== "counter" && <span className={styles.way}>{order.paymentMethod}</span>}
      </span>
    </Link>
  );
}
