import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { useAdmin } from "../ui/admin-data.ts";
import styles from "./admin.module.css";

/** A courier with no email has no password to come back with. The warning needs neither scripts nor a connection. */
export function LogoutWarning({ children }: { children: ReactNode }): ReactNode {
  const { logOut } = useTexts().account;
  const { needsNewLink } = useAdminTexts();
  if (useAdmin().user.email) return children;
  return (
    <details className={styles.warned} suppressHydrationWarning>
      <summary className={button.quiet}>{logOut}…</summary>
      <p>{needsNewLink}</p>
      {children}
    </details>
  );
}
