import type { ReactNode } from "react";
import type { Order } from "#contract/orders.ts";
import { standingSteps } from "#domain/orders/order-steps.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import styles from "./status.module.css";

interface Props extends Pick<Order, "history"> {
  /** Also the steps that the store took back. */
  showsEveryChange?: boolean;
}

export function OrderTimeline({ history, showsEveryChange }: Props): ReactNode {
  const steps = showsEveryChange ? history : standingSteps(history, ({ code }) => code);
  return (
    <>
      <ol className={styles.timeline}>
        {steps.map(({ code, name, at }, position) => (
          <li
            key={position}
            data-state={code}
            aria-current={position === steps.length - 1 ? "step" : undefined}
          >
            <b>{name}</b>{" "}
            <span className="muted">
              <HavanaTime instant={at} isBare />
            </span>
          </li>
        ))}
      </ol>
      <p className="muted">{useTexts().order.inCubanTime}</p>
    </>
  );
}
