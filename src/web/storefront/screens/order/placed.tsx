import type { ReactNode } from "react";
import { formatDay } from "#domain/time/day-name.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Estimate } from "../../parts/cart/estimate.tsx";
import styles from "../../parts/order/order.module.css";

interface Props {
  reference: string;
  total: string | undefined;
  isEstimate: boolean | undefined;
  day?: string | null;
  children?: ReactNode;
}

export function Placed({ reference, total, isEstimate, day, children }: Props): ReactNode {
  const t = useTexts();
  return (
    <EmptyState icon="check" heading="h1" title={t.order.placed} text={t.order.thanks}>
      <p className={styles.reference}>
        <span className="muted">{t.order.reference}</span> <b data-testid="reference">{reference}</b>
      </p>
      {total && (
        <p className={styles.total}>
          {t.common.total}: <b>{total}</b>
          {isEstimate && <Estimate />}
        </p>
      )}
      {day && <p className={styles.total}>{t.delivery.on(formatDay(day, t.common.locale))}</p>}
      {children}
    </EmptyState>
  );
}
