import type { ReactNode } from "react";
import type { Order } from "#contract/orders.ts";
import { showLine } from "#domain/catalog/quantity.ts";
import { formatDay } from "#domain/time/day-name.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { awaitsWeighing, Estimate } from "../cart/estimate.tsx";
import { LineName } from "../cart/line-name.tsx";
import { Totals } from "../cart/totals.tsx";
import styles from "./order.module.css";
import { DoorFacts, promisedDay } from "./order-day.tsx";
import { OrderStatusBadge } from "./status-badge.tsx";

export function OrderDetails({ order }: { order: Order }): ReactNode {
  const t = useTexts();
  const { beneficiary, discount, shipmentData } = order;
  const day = promisedDay(order);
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
          <dd>
            {[day && t.delivery.on(formatDay(day, t.common.locale)), shipmentData.address]
              .filter(Boolean)
              .join("\n")}
          </dd>
          <DoorFacts of={order} />
          {order.if_missing && (
            <>
              <dt>{t.order.ifMissing}</dt>
              <dd>{t.order.missingChoices[order.if_missing]}</dd>
            </>
          )}
          <dt>{t.order.payment}</dt>
          <dd>{order.paymentMethod}</dd>
          {order.paysWithFormatted && (
            <>
              <dt>{t.order.paysWith}</dt>
              <dd>{order.paysWithFormatted}</dd>
            </>
          )}
        </dl>
      </section>
      <section className="panel stack">
        <h2>{t.order.products}</h2>
        <ul className={styles.lines}>
          {order.products.map((line, position) => (
            <li key={position}>
              <p>
                <LineName {...line} />
              </p>
              <span>
                {line.calculatedPriceFormatted}
                {line.is_estimate && <Estimate />}
              </span>
              {line.unitPriceFormatted && <div className="muted">{line.unitPriceFormatted}</div>}
              {line.parts && (
                <div className="muted">
                  {t.order.holds(line.quantity)}:{" "}
                  <ul>
                    {line.parts.map((part, at) => (
                      <li key={at}>{showLine(part)}</li>
                    ))}
                  </ul>
                </div>
              )}
            </li>
          ))}
        </ul>
        <Totals
          subtotal={order.subtotalFormatted}
          discount={discount && { amount: discount.amountFormatted, description: discount.description }}
          shipping={shipmentData.amountFormatted}
          total={order.totalFormatted}
          isEstimate={awaitsWeighing(order)}
          notCharged={order.not_charged?.amountFormatted}
          refunded={order.refunds.map(({ amountFormatted }) => amountFormatted).join(" + ")}
        />
      </section>
    </div>
  );
}
