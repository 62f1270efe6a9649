import type { ReactNode } from "react";
import type { Order } from "#contract/orders.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Notice } from "#web/ui/notice.tsx";
import styles from "./order.module.css";

/** Goes first, because it explains an amount that is no longer the one that the buyer saw. */
export function OrderChanges({ order: { changes } }: { order: Order }): ReactNode {
  const t = useTexts();
  if (!changes) return null;
  return (
    <Notice tone="info">
      <b>{t.order.changes}</b>
      <ul className={styles.changes}>
        {changes.map(({ text }, position) => (
          <li key={position}>{text}</li>
        ))}
      </ul>
    </Notice>
  );
}
