import type { ReactNode } from "react";
import type { Order } from "#contract/orders.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Totals } from "../cart/totals.tsx";
import styles from "./order.module.css";
import { OrderStatusBadge } from "./status-badge.tsx";

export function OrderDetails({ order }: { order: Order }): ReactNode {
  const t = useTexts();
  const { beneficiary, discount, shipmentData } = order;
  return (
    <div className={styles.columns}>
      <section className="panel stack">
        <h2>{t.order.details}</h2>
        <dl className={styles.facts}>
          <dt>{t.order.status}</dt>
          <dd>
            <OrderStatusBadge status={order.status} />
          </dd>
          <dt>{t.order.date}</dt>
          <dd>
            <HavanaTime instant={order.createdAt} />
          </dd>
          {beneficiary && (
            <>
              <dt>{t.order.recipient}</dt>
              <dd>{`${beneficiary.name}\n${beneficiary.phone}`}</dd>
            </>
          )}
          <dt>{shipmentData.label}</dt>
          <dd>{shipmentData.address}</dd>
          <dt>{t.order.payment}</dt>
          <dd>{order.paymentMethod}</dd>
        </dl>
      </section>
      <section className="panel stack">
        <h2>{t.order.products}</h2>
        <ul className={styles.lines}>
          {order.products.map(({ name, quantity, calculatedPriceFormatted }, position) => (
            <li key={position}>
              <p>
                <b>{quantity} ×</b> {name}
              </p>
              <span>{calculatedPriceFormatted}</span>
            </li>
          ))}
        </ul>
        {order.unsupplied.map(({ name, quantity }, position) => (
          <p key={position} className="muted">
            {t.order.unsupplied}: {quantity} × {name}
          </p>
        ))}
        <Totals
          subtotal={order.subtotalFormatted}
          discount={discount && { amount: discount.amountFormatted, description: discount.description }}
          shipping={shipmentData.amountFormatted}
          total={order.totalFormatted}
          refunded={order.refunds.map(({ amountFormatted }) => amountFormatted).join(" + ")}
        />
      </section>
    </div>
  );
}
