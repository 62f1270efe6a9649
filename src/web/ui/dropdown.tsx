import { type ReactNode, useEffect, useRef } from "react";
import styles from "./dropdown.module.css";

interface Props {
  summary: ReactNode;
  /** The side of the summary that the panel lines up with. */
  align: "left" | "right";
  className?: string;
  children: ReactNode;
}

/** Opens without scripts. With them it also closes on Escape, on a click elsewhere and on a choice. */
export function Dropdown({ summary, align, className, children }: Props): ReactNode {
  const details = useRef<HTMLDetailsElement>(null);

  useEffect(() => {
    function close(event: MouseEvent | KeyboardEvent): void {
      const handle = details.current?.querySelector("summary");
      if (!details.current?.open || !(event.target instanceof Node)) return;
      if (event instanceof KeyboardEvent ? event.key !== "Escape" : handle?.contains(event.target)) return;
      details.current.open = false;
      if (event instanceof KeyboardEvent) handle?.focus();
    }
    addEventListener("click", close);
    addEventListener("keydown", close);
    return () => {
      removeEventListener("click", close);
      removeEventListener("keydown", close);
    };
  }, []);

  return (
    // It may have been opened before scripts arrived.
    <details ref={details} className={`${styles.dropdown} ${className ?? ""}`} suppressHydrationWarning>
      <summary>{summary}</summary>
      <div className={`popup ${styles.panel}`} style={{ [align]: 0 }}>
        {children}
      </div>
    </details>
  );
}
