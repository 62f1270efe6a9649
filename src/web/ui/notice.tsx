import type { ReactNode } from "react";
import { Icon } from "./icon.tsx";
import styles from "./notice.module.css";

interface Props {
  tone: "error" | "info" | "success";
  /** Brings it into view on a page that a form without scripts has just loaded. */
  autoFocus?: boolean;
  children: ReactNode;
}

export function Notice({ tone, autoFocus, children }: Props): ReactNode {
  return (
    <div
      className={styles[tone]}
      role={tone === "error" ? "alert" : "status"}
      tabIndex={-1}
      // biome-ignore lint/a11y/noAutofocus: it is the answer to what the person has just sent.
      autoFocus={autoFocus}
    >
      <Icon name={tone === "success" ? "check" : "alert"} />
      <div>{children}</div>
    </div>
  );
}
