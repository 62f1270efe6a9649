import type { ReactNode } from "react";
import { Link } from "#web/ui/link.tsx";
import styles from "./admin-ui.module.css";

interface Props {
  label: string;
  chips: { to: string; text: string; isCurrent: boolean }[];
}

/** A row of links that filter a list, or switch between the parts of a section. */
export function Chips({ label, chips }: Props): ReactNode {
  return (
    <nav className={`${styles.chips} ${styles.screenOnly}`} aria-label={label}>
      {chips.map(({ to, text, isCurrent }) => (
        <Link key={to} to={to} aria-current={isCurrent}>
          {text}
        </Link>
      ))}
    </nav>
  );
}
