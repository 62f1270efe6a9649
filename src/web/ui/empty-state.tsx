import type { ReactNode } from "react";
import styles from "./empty-state.module.css";
import { Icon, type IconName } from "./icon.tsx";

interface Props {
  icon: IconName;
  title: string;
  text?: string;
  /** `h1` when it is all that the page shows. */
  heading?: "h1" | "h2";
  /** The way forward. */
  children?: ReactNode;
}

export function EmptyState({ icon, title, text, heading: Heading = "h2", children }: Props): ReactNode {
  return (
    <div className={styles.empty}>
      <span className={styles.icon}>
        <Icon name={icon} size={36} />
      </span>
      <Heading>{title}</Heading>
      {text && <p className={styles.text}>{text}</p>}
      {children}
    </div>
  );
}
