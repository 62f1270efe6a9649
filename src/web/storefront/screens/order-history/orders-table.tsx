import type { ReactNode } from "react";
import type { OrderSummary } from "#contract/order-history.ts";
import { formatDay } from "#domain/time/day-name.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Link } from "#web/ui/link.tsx";
import { useDayTexts } from "../../parts/order/day-texts.ts";
import { promisedDay } from "../../parts/order/order-day.tsx";
import { ReorderButton } from "../../parts/order/reorder-button.tsx";
import { OrderStatusBadge } from "../../parts/order/status-badge.tsx";
import styles from "./orders.module.css";

interface Props {
  orders: OrderSummary[];
  detailsPath(id: number): string;
}

function DayLine({ order }: { order: OrderSummary }): ReactNode {
  const { delivery, common } = useTexts();
  const { missed } = useDayTexts();
  const day = promisedDay(order);
  if (day) return <p>{delivery.on(formatDay(day, common.locale))}</p>;
  return order.missed_at && !order.status.final && !order.status.cancelled && <p>{missed}</p>;
}

export function OrdersTable({ orders, detailsPath }: Props): ReactNode {
  const t = useTexts();
  const headings = [t.order.reference, t.order.status, t.order.date, t.order.payment, t.common.total];
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
          <th scope="col">
            <span className="visually-hidden">{t.history.actions}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {orders.map((order) => (
          <tr key={order.id}>
            <th scope="row">
              <Link to={order.order_url}>{order.reference}</Link>
            </th>
            <td>
              <OrderStatusBadge status={order.status} />
            </td>
            <td className={styles.wide}>
              <HavanaTime instant={order.createdAt} />
              <DayLine order={order} />
            </td>
            <td>{order.paymentMethod}</td>
            <td>
              <b>{order.totalFormatted}</b>
            </td>
            <td className={styles.wide}>
              <div className={styles.actions}>
                <Link className={button.quiet} to={detailsPath(order.id)} preventScrollReset>
                  {t.history.details}
                </Link>
                <ReorderButton orderUrl={order.order_url} />
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
