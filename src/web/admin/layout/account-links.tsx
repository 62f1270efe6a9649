import type { ReactNode } from "react";
import { LogoutForm } from "#web/storefront/layout/user-menu.tsx";
import button from "#web/ui/button.module.css";
import { useAdmin } from "../ui/admin-data.ts";
import { LogoutWarning } from "./logout-warning.tsx";

export function AccountLinks(): ReactNode {
  return (
    <>
      <a className={button.quiet} href="/profile">
        {useAdmin().user.name}
      </a>
      <LogoutWarning>
        <LogoutForm className={button.quiet} />
      </LogoutWarning>
    </>
  );
}
