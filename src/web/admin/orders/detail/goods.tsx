import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Totals } from "#web/storefront/parts/cart/totals.tsx";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { showAmount } from "../../amounts.ts";
import ui from "../../ui/admin-ui.module.css";
import { TaskLink } from "../../ui/task-dialog.tsx";
import { useOrderTexts } from "../texts.ts";
import styles from "./order-screen.module.css";

export function Goods({ order, isEditable }: { order: AdminOrder; isEditable?: boolean }): ReactNode {
  const o = useOrderTexts().reduce;
  const t = useTexts().order;
  const show = (amount: number): string => showAmount(amount, order.currency);
  const { discount } = order;
  return (
    <section className="panel stack">
      <h2>{t.products}</h2>
      <ul className={styles.goods}>
        {order.products.map(({ id, name, quantity, calculatedPrice }) => (
          <li key={id}>
            <p>
              <b>{quantity} ×</b> {name}
            </p>
            <span className={styles.amount}>{show(calculatedPrice)}</span>
            {isEditable && (
              <span className={ui.screenOnly}>
                <TaskLink task="reduce" recordId={id} look="quiet" label={o.title(name)}>
                  {o.open}
                </TaskLink>
              </span>
            )}
          </li>
        ))}
      </ul>
      {order.unsupplied.map(({ name, quantity, by, at }, position) => (
        <p key={position} className="muted">
          {o.removed}: {quantity} × {name}
          <span className={ui.screenOnly}>
            {` · ${by} · `}
            <HavanaTime instant={at} />
          </span>
        </p>
      ))}
      <Totals
        subtotal={show(order.subtotal)}
        discount={discount && { amount: show(discount.amount), description: discount.description }}
        shipping={show(order.shipmentData.amount)}
        total={show(order.total)}
      />
    </section>
  );
}

/** What to ask for at the door. Whoever chose another way than cash may have paid already. */
export function AtTheDoor({
  order,
}: {
  order: Pick<AdminOrder, "due" | "cash_to_collect" | "currency">;
}): ReactNode {
  const o = useOrderTexts().order;
  if (order.due === 0) return o.nothingToCollect;
  return `${order.cash_to_collect > 0 ? o.collect : o.unconfirmed}: ${showAmount(order.due, order.currency)}`;
}

/** The foot of the packing slip, for the courier. */
export function SlipFoot({ order }: { order: AdminOrder }): ReactNode {
  const o = useOrderTexts();
  return (
    <div className={styles.slipFoot}>
      <p className={styles.collect}>
        <AtTheDoor order={order} />
      </p>
      <p>{[order.paymentMethod, order.reported_transfer && o.money.reported].filter(Boolean).join(" · ")}</p>
      <p className={styles.signature}>{o.order.signature}</p>
    </div>
  );
}
