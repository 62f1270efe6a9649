import type { ReactNode } from "react";
import { LogoutForm } from "#web/storefront/layout/user-menu.tsx";
import button from "#web/ui/button.module.css";
import { sendBeforeLogout } from "../dispatch/phone/use-phone.ts";
import { useAdmin } from "../ui/admin-data.ts";
import { LogoutWarning } from "./logout-warning.tsx";

export function AccountLinks(): ReactNode {
  const { id, name } = useAdmin().user;
  return (
    <>
      <a className={button.quiet} href="/profile">
        {name}
      </a>
      <LogoutWarning>
        <LogoutForm className={button.quiet} first={() => sendBeforeLogout(id)} />
      </LogoutWarning>
    </>
  );
}
