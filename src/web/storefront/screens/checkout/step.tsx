import type { ReactNode } from "react";
import styles from "./checkout.module.css";

/** One numbered part of the checkout form. */
export function Step({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className={`panel stack ${styles.step}`} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
