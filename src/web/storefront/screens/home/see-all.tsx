import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";

export function SeeAll({ to = "/shop" }: { to?: string }): ReactNode {
  return (
    <Link className={button.quiet} to={to}>
      {useTexts().home.seeAll}
    </Link>
  );
}
