import { type ReactNode, useId } from "react";
import { showAmount } from "../amounts.ts";
import styles from "./reports.module.css";

/** What the report's panels are made of. */

export function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section className={`panel ${styles.panel}`} aria-labelledby={id}>
      <h3 id={id}>{title}</h3>
      {children}
    </section>
  );
}

export interface Figure {
  label: string;
  amount: number;
  currency?: string;
  detail?: string;
}

/** A figure that is false is left out. */
export function Figures({ figures, currency }: { figures: (Figure | false)[]; currency: string }): ReactNode {
  if (!figures.some(Boolean)) return null;
  return (
    <dl className={styles.figures}>
      {figures.map(
        (figure) =>
          figure && (
            <div key={figure.label}>
              <dt>
                {figure.label} {figure.detail && <small className="muted">{figure.detail}</small>}
              </dt>
              <dd>{showAmount(figure.amount, figure.currency ?? currency)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Note({ children }: { children: ReactNode }): ReactNode {
  return <p className={`muted ${styles.note}`}>{children}</p>;
}

export const showPercent = (percent: number): string => `${percent}\u00a0%`;
