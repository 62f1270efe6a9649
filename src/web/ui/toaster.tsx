import type { ReactNode } from "react";
import { resolveValue, useToaster } from "react-hot-toast/headless";
import { Icon } from "./icon.tsx";
import styles from "./toaster.module.css";

/** The library keeps 20 toasts at most, a success for 2 s and the rest for 4 s. */
export function Toaster({ children }: { children?: ReactNode }): ReactNode {
  const shown = useToaster().toasts.filter(({ visible }) => visible);
  return (
    <div className={styles.toaster} role="status">
      {children}
      {shown.map((toast) => (
        <p key={toast.id} className={styles.toast} data-type={toast.type}>
          <Icon name={toast.type === "success" ? "check" : "alert"} />
          {resolveValue(toast.message, toast)}
        </p>
      ))}
    </div>
  );
}
