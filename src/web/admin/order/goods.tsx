import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin-orders.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Totals } from "#web/storefront/cart/totals.tsx";
import { showAmount } from "../amounts.ts";
import { useOrderTexts } from "../orders/texts.ts";
import styles from "./order-screen.module.css";

export function Goods({ order }: { order: AdminOrder }): ReactNode {
  const t = useTexts().order;
  const show = (amount: number): string => showAmount(amount, order.currency);
  const { discount } = order;
  return (
    <section className="panel stack">
      <h2>{t.products}</h2>
      <ul className={styles.goods}>
        {order.products.map(({ name, quantity, calculatedPrice }, position) => (
          <li key={position} className={styles.pair}>
            <p>
              <b>{quantity} ×</b> {name}
            </p>
            <span>{show(calculatedPrice)}</span>
          </li>
        ))}
      </ul>
      <Totals
        subtotal={show(order.subtotal)}
        discount={discount && { amount: show(discount.amount), description: discount.description }}
        shipping={show(order.shipmentData.amount)}
        total={show(order.total)}
      />
    </section>
  );
}

/** The foot of the packing slip, for the courier. */
export function SlipFoot({ order }: { order: AdminOrder }): ReactNode {
  const o = useOrderTexts();
  // Whoever chose another way may have paid already, and must not be asked for cash at the door.
  const dueLabel = order.payment_kind === "cash" ? o.order.collect : o.order.unconfirmed;
  return (
    <div className={styles.slipFoot}>
      <p className={styles.collect}>
        {order.due > 0 ? `${dueLabel}: ${showAmount(order.due, order.currency)}` : o.order.nothingToCollect}
      </p>
      <p>{[order.paymentMethod, order.reported_transfer && o.money.reported].filter(Boolean).join(" · ")}</p>
      <p className={styles.signature}>{o.order.signature}</p>
    </div>
  );
}
