import type { ReactNode } from "react";
import type { Sum } from "#domain/money/sums.ts";
import { showAmounts } from "../amounts.ts";
import styles from "./money.module.css";
import { useMoneyTexts } from "./texts.ts";

/** The change to give, large enough to read while counting it. Nothing when there is none. */
export function ChangeDue({ change, children }: { change: Sum[]; children?: ReactNode }): ReactNode {
  const o = useMoneyTexts();
  if (change.length === 0 && !children) return null;
  return (
    <div className={styles.change}>
      <p role="status">
        {o.change} <b>{change.length > 0 ? showAmounts(change) : o.noChange}</b>
      </p>
      {children}
    </div>
  );
}
