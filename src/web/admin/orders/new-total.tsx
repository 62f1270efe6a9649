import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { showAmount } from "../amounts.ts";
import styles from "./new-total.module.css";
import { useOrderTexts } from "./texts.ts";

/** An amendment's preview: the order's total, and what either side would owe. */
export function NewTotal({ preview }: { preview: AdminOrder }): ReactNode {
  const o = useOrderTexts().money;
  const { total, due, refundDue, not_charged, currency } = preview;
  // With nothing paid, what is due would only repeat the total.
  const sums = {
    newTotal: total,
    due: due === total ? 0 : due,
    refundDue,
    notCharged: not_charged?.amount ?? 0,
  };
  return (
    <dl className={styles.sums}>
      {(["newTotal", "due", "refundDue", "notCharged"] as const)
        .filter((sum) => sum === "newTotal" || sums[sum] > 0)
        .map((sum) => (
          <div key={sum} data-sum={sum}>
            <dt>{o[sum]}</dt>
            <dd>{showAmount(sums[sum], currency)}</dd>
          </div>
        ))}
    </dl>
  );
}
