import type { ReactNode } from "react";
import styles from "./import.module.css";

/** With no total, it only shows that something is going on. */
export function ProgressBar({
  label,
  done = 0,
  total,
}: {
  label: string;
  done?: number;
  total?: number;
}): ReactNode {
  return (
    <div className={styles.progress}>
      <p>
        <span role="status">{label}</span>
        {total ? <span>{Math.floor((100 * done) / total)} %</span> : null}
      </p>
      <progress aria-label={label} max={total || 1} value={total ? done : undefined} />
    </div>
  );
}
