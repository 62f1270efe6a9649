import type { ReactNode } from "react";
import type { OrderStatus } from "#contract/orders.ts";
import styles from "./status.module.css";
import { statusColour } from "./status-colour.ts";

export function OrderStatusBadge({ status }: { status: OrderStatus | string }): ReactNode {
  return (
    <span className={styles.badge} data-colour={statusColour(status)}>
      {typeof status === "string" ? status : status.name}
    </span>
  );
}
