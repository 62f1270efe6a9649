import type { ReactNode } from "react";
import { LogoutForm } from "#web/storefront/account/user-menu.tsx";
import button from "#web/ui/button.module.css";
import { useOffice } from "./office-data.ts";

export function AccountLinks(): ReactNode {
  return (
    <>
      <a className={button.quiet} href="/profile">
        {useOffice().user.name}
      </a>
      <LogoutForm className={button.quiet} />
    </>
  );
}
