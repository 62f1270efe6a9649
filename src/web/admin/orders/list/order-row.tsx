import type { ReactNode } from "react";
import type { AdminOrderSummary } from "#contract/admin/orders.ts";
import { OrderStatusBadge } from "#web/storefront/parts/order/status-badge.tsx";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Link } from "#web/ui/link.tsx";
import { showAmount } from "../../amounts.ts";
import ui from "../../ui/admin-ui.module.css";
import { useOrderTexts } from "../texts.ts";
import styles from "./order-list.module.css";

/** The one thing to know about an order's money. What waits for the merchant is marked. */
function Standing({ order }: { order: AdminOrderSummary }): ReactNode {
  const o = useOrderTexts().money;
  const { refundDue, due, currency } = order;
  if (refundDue > 0)
    return <span className={ui.warning}>{`${o.refundDue}: ${showAmount(refundDue, currency)}`}</span>;
  if (order.reported_transfer) return <span className={ui.warning}>{o.reported}</span>;
  if (due > 0) return <span className={ui.tag}>{`${o.due}: ${showAmount(due, currency)}`}</span>;
  return order.status.paid && <span className={ui.tag}>{o.settled}</span>;
}

export function OrderRow({ order }: { order: AdminOrderSummary }): ReactNode {
  const o = useOrderTexts().list;
  const { buyer_name: buyer, recipient_name: recipient } = order;
  const place = order.shipping_method === "local_pickup" ? o.pickup : order.municipality;
  return (
    <Link className={ui.row} to={`/admin/orders/${order.id}`}>
      <span className={styles.order}>
        <span className={ui.grow}>
          <b className={styles.reference}>{order.reference}</b>
          <small className="muted">
            <HavanaTime instant={order.createdAt} />
          </small>
        </span>
        <span className={styles.end}>
          <OrderStatusBadge status={order.status} />
        </span>
        <span className={ui.grow}>
          <span>{[recipient, place].filter(Boolean).join(" · ")}</span>
          {buyer && buyer !== recipient && <small className="muted">{o.boughtBy(buyer)}</small>}
        </span>
        <b className={styles.end}>{showAmount(order.total, order.currency)}</b>
        <span className={styles.money}>
          <small className="muted">{order.paymentMethod}</small>
          <Standing order={order} />
          {order.is_expiring && <span className={ui.warning}>{o.expiring}</span>}
          {order.flagged && <span className={ui.warning}>{o.flagged}</span>}
        </span>
      </span>
    </Link>
  );
}
