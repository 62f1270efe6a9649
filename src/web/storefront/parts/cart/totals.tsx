import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { Estimate } from "./estimate.tsx";
import styles from "./totals.module.css";

interface Props {
  subtotal?: string;
  discount?: { amount: string; description: string } | null;
  shipping?: string;
  total?: string;
  totalLabel?: string;
  isEstimate?: boolean;
  notCharged?: string;
  refunded?: string;
}

/** The sums of a cart, a checkout or an order, already formatted. The cart shows its total apart from the rest. */
export function Totals({
  subtotal,
  discount,
  shipping,
  total,
  totalLabel,
  isEstimate,
  notCharged,
  refunded,
}: Props): ReactNode {
  const t = useTexts();
  return (
    <dl className={styles.totals}>
      {subtotal && (
        <div>
          <dt>{t.common.subtotal}</dt>
          <dd>{subtotal}</dd>
        </div>
      )}
      {discount && (
        <div className={styles.discount}>
          <dt>
            {t.common.discount} <span className={`muted ${styles.reason}`}>{discount.description}</span>
          </dt>
          <dd>−{discount.amount}</dd>
        </div>
      )}
      {shipping && (
        <div>
          <dt>{t.common.shipping}</dt>
          <dd>{shipping}</dd>
        </div>
      )}
      {total && (
        <div className={styles.total}>
          <dt>
            {totalLabel ?? t.common.total}
            {isEstimate && <Estimate />}
          </dt>
          <dd aria-live="polite" data-testid="total">
            {total}
          </dd>
        </div>
      )}
      {notCharged && (
        <div className={styles.discount}>
          <dt>{t.order.notCharged}</dt>
          <dd>−{notCharged}</dd>
        </div>
      )}
      {refunded && (
        <div className={styles.discount}>
          <dt>{t.order.refunded}</dt>
          <dd>{refunded}</dd>
        </div>
      )}
    </dl>
  );
}
