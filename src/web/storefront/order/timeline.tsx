import type { ReactNode } from "react";
import type { Order } from "#contract/orders.ts";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import styles from "./status.module.css";

export function OrderTimeline({ history }: Pick<Order, "history">): ReactNode {
  return (
    <ol className={styles.timeline}>
      {history.map(({ code, name, at }, position) => (
        <li key={code} data-state={code} aria-current={position === history.length - 1 ? "step" : undefined}>
          <b>{name}</b>{" "}
          <span className="muted">
            <HavanaTime instant={at} />
          </span>
        </li>
      ))}
    </ol>
  );
}
