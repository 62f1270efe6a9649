import type { ReactNode } from "react";
import type { Customer } from "#contract/admin/customers.ts";
import type { AdminOrderSummary } from "#contract/admin/orders.ts";
import type { Page } from "#contract/envelopes.ts";
import { OrderStatusBadge } from "#web/storefront/parts/order/status-badge.tsx";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Link } from "#web/ui/link.tsx";
import { showAmount } from "../amounts.ts";
import ui from "../ui/admin-ui.module.css";
import { Chips } from "../ui/chips.tsx";
import { Pages } from "../ui/list-parts.tsx";
import { customerPath } from "./api.ts";
import styles from "./customers.module.css";
import { useCustomerTexts } from "./texts.ts";

function OrderRow({ order }: { order: AdminOrderSummary }): ReactNode {
  const o = useCustomerTexts();
  const { due, refundDue, currency, status } = order;
  const isDebt = status.code === "delivered";
  return (
    <Link className={ui.row} to={`/admin/orders/${order.id}`}>
      <span className={styles.row}>
        <span className={ui.grow}>
          <b>{order.reference}</b>{" "}
          <small className="muted">
            <HavanaTime instant={order.createdAt} />
          </small>
        </span>
        <span className={styles.end}>
          <b>{showAmount(order.total, currency)}</b> <OrderStatusBadge status={status} />
        </span>
        <span className={styles.more}>
          {due > 0 && (
            <span
              className={isDebt ? ui.warning : ui.tag}
            >{`${isDebt ? o.debt : o.toPay}: ${showAmount(due, currency)}`}</span>
          )}
          {refundDue > 0 && (
            <span className={ui.warning}>{`${o.refundDue}: ${showAmount(refundDue, currency)}`}</span>
          )}
        </span>
      </span>
    </Link>
  );
}

interface Props {
  customer: Customer;
  orders: Page<AdminOrderSummary>;
  show: string | undefined;
}

export function CustomerOrders({ customer, orders, show }: Props): ReactNode {
  const o = useCustomerTexts();
  const path = customerPath(customer.phone);
  const mayHideDebt = customer.debt.length > 0 && orders.last_page > 1;
  return (
    <section className="stack">
      <h2>{customer.is_recipient_only ? o.received : o.orders}</h2>
      {(show || mayHideDebt) && (
        <Chips
          label={o.orderFilter}
          chips={[
            { to: path, text: o.all, isCurrent: !show },
            { to: `${path}?show=owing`, text: o.unpaid, isCurrent: Boolean(show) },
          ]}
        />
      )}
      {orders.data.length > 0 ? (
        <ul className={ui.rows}>
          {orders.data.map((order) => (
            <li key={order.id}>
              <OrderRow order={order} />
            </li>
          ))}
        </ul>
      ) : (
        <p className="muted">{orders.message ?? o.orderCount(0)}</p>
      )}
      <Pages page={orders} filters={{ show }} />
    </section>
  );
}
