import type { ReactNode } from "react";
import styles from "./checkout.module.css";

interface Props {
  title: string;
  /** A link or a button, beside the title. */
  shortcut?: ReactNode;
  children: ReactNode;
}

/** One numbered part of the checkout form. */
export function Step({ title, shortcut, children }: Props): ReactNode {
  return (
    <section className={`panel stack ${styles.step}`} aria-label={title}>
      <div className={styles.head}>
        <h2>{title}</h2>
        {shortcut}
      </div>
      {children}
    </section>
  );
}

/** Two fields to a row, unless one is `wide`. */
export function Fields({ hidden, children }: { hidden?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className={styles.fields} hidden={hidden}>
      {children}
    </div>
  );
}
