import type { ReactNode } from "react";
import { showAmount } from "../amounts.ts";
import styles from "./money.module.css";
import { byCurrency } from "./reckon.ts";
import { useMoneyTexts } from "./texts.ts";

type Amounts = { amount: number; currency: string }[];

export function showAmounts(amounts: Amounts): string {
  return byCurrency(amounts)
    .map(({ amount, currency }) => showAmount(amount, currency))
    .join(" + ");
}

/** The change to give, large enough to read while counting it. Nothing when there is none. */
export function ChangeDue({ change, children }: { change: Amounts; children?: ReactNode }): ReactNode {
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
