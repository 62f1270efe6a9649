import type { ReactNode } from "react";
import styles from "./section.module.css";

interface Props {
  title: string;
  /** Links or buttons beside the title. */
  tools?: ReactNode;
  children: ReactNode;
}

export function Section({ title, tools, children }: Props): ReactNode {
  return (
    <section className={styles.section} aria-label={title}>
      <div className={styles.head}>
        <h2>{title}</h2>
        {tools}
      </div>
      {children}
    </section>
  );
}
