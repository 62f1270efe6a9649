import type { ReactNode } from "react";
import { Link } from "react-router";
import type { AdminOrderSummary } from "#contract/admin-orders.ts";
import { OrderStatusBadge } from "#web/storefront/order/status-badge.tsx";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { showAmount } from "../amounts.ts";
import styles from "./order-list.module.css";
import { useOrderTexts } from "./texts.ts";

/** The one thing to know about an order's money. What waits for the merchant is marked. */
function Standing({ order }: { order: AdminOrderSummary }): ReactNode {
  const o = useOrderTexts().money;
  const { refundDue, due, currency } = order;
  if (refundDue > 0) return <mark>{`${o.refundDue}: ${showAmount(refundDue, currency)}`}</mark>;
  if (order.reported_transfer) return <mark>{o.reported}</mark>;
  if (due > 0) return `${o.due}: ${showAmount(due, currency)}`;
  return order.status.paid && o.settled;
}

export function OrderRow({ order }: { order: AdminOrderSummary }): ReactNode {
  return (
    <Link className={styles.row} to={`/admin/orders/${order.id}`}>
      <b className={styles.reference}>{order.reference}</b>
      <span>
        <OrderStatusBadge status={order.status} />
      </span>
      <span className="muted">
        <HavanaTime instant={order.createdAt} />
      </span>
      <b>{showAmount(order.total, order.currency)}</b>
      <span className="muted">{order.paymentMethod}</span>
      <span className="muted">
        <Standing order={order} />
      </span>
    </Link>
  );
}
