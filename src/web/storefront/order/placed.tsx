import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { EmptyState } from "#web/ui/empty-state.tsx";
import styles from "./order.module.css";

export function Placed({ reference, children }: { reference: string; children?: ReactNode }): ReactNode {
  const t = useTexts();
  return (
    <EmptyState icon="check" heading="h1" title={t.order.placed} text={t.order.thanks}>
      <p className={styles.reference}>
        <span className="muted">{t.order.reference}</span> <b data-testid="reference">{reference}</b>
      </p>
      {children}
    </EmptyState>
  );
}
