import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import { withQuery } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Totals } from "#web/storefront/parts/cart/totals.tsx";
import button from "#web/ui/button.module.css";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Link } from "#web/ui/link.tsx";
import { showAmount } from "../../amounts.ts";
import { PaysWith } from "../../money/pays-with.tsx";
import ui from "../../ui/admin-ui.module.css";
import { packPath } from "../api.ts";
import { BuyersChoice } from "../buyers-choice.tsx";
import { Amount, PartAmount } from "../line-amounts.tsx";
import { useOrderTexts } from "../texts.ts";
import styles from "./order-screen.module.css";

interface Props {
  order: AdminOrder;
  isEditable?: boolean;
}

/** A gift's recipient signs its slip, so that has no price but what is to be collected. */
const priceClass = (order: AdminOrder): string => (order.gift_message && styles.offSlip) || "";

/** For the pen of whoever packs from a printed slip. */
function WeightBlank({ unit }: { unit: string }): ReactNode {
  const o = useOrderTexts().order;
  return (
    <span className={styles.blank}>
      {o.weightBlank} <span className={styles.rule} /> {unit}
    </span>
  );
}

function Line({ order, line, isEditable }: Props & { line: AdminOrder["products"][number] }): ReactNode {
  const o = useOrderTexts().order;
  const parts = line.parts?.filter(({ quantity }) => quantity > 0);
  const isOpen = !isClosed(order.status.code);
  return (
    <li>
      <p>
        <Amount item={line} /> {line.is_estimate && <span className={ui.warning}>{o.estimate}</span>}
        {line.is_estimate && line.unit && <WeightBlank unit={line.unit} />}
      </p>
      <span className={`${styles.amount} ${priceClass(order)}`}>
        {showAmount(line.calculatedPrice, order.currency)}
      </span>
      {isEditable && (
        <Link
          className={`${button.quiet} ${ui.screenOnly}`}
          to={withQuery(packPath(order.id), { task: "missing", of: line.id })}
          aria-label={o.takeOffOne(line.name)}
        >
          {o.takeOff}
        </Link>
      )}
      {parts && (
        <ul className={styles.parts}>
          {parts.map((part, position) => (
            <li key={position}>
              <PartAmount part={part} combos={line.quantity} />
              {part.unit && isOpen && (
                <WeightBlank unit={line.quantity > 1 ? o.perCombo(part.unit) : part.unit} />
              )}
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

function Changes({ order }: Props): ReactNode {
  const o = useOrderTexts().order;
  if (order.changes.length === 0) return null;
  return (
    <div>
      <h3>{o.changes}</h3>
      <ol className={styles.changes}>
        {order.changes.map(({ text, by, at }, position) => (
          <li key={position}>
            {text}{" "}
            <small className="muted">
              {by && `${by} · `}
              <HavanaTime instant={at} />
            </small>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Goods({ order, isEditable, children }: Props & { children?: ReactNode }): ReactNode {
  const t = useTexts().order;
  const { money } = useOrderTexts();
  const show = (amount: number): string => showAmount(amount, order.currency);
  const { discount, not_charged } = order;
  return (
    <section className="panel stack">
      <h2>{t.products}</h2>
      {order.if_missing && !isClosed(order.status.code) && <BuyersChoice order={order} />}
      <ul className={styles.goods}>
        {order.products.map((line) => (
          <Line key={line.id} {...{ order, line, isEditable }} />
        ))}
      </ul>
      <div className={`stack ${priceClass(order)}`}>
        <Totals
          subtotal={show(order.subtotal)}
          discount={discount && { amount: show(discount.amount), description: discount.description }}
          shipping={order.channel === "counter" ? undefined : show(order.shipmentData.amount)}
          total={show(order.total)}
        />
        {order.coupon && (
          <p className={styles.pair}>
            <span>{money.coupon}</span> <b>{order.coupon}</b>
          </p>
        )}
        {not_charged && (
          <p className={styles.pair}>
            <span>{money.notCharged}</span> <span>−{show(not_charged.amount)}</span>
          </p>
        )}
        <Changes order={order} />
      </div>
      {children}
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
      <PaysWith order={order} />
      <p>
        {[order.paymentMethod, order.reported_transfer !== null && o.money.reported]
          .filter(Boolean)
          .join(" · ")}
      </p>
      <p className={styles.signature}>{o.order.signature}</p>
    </div>
  );
}
