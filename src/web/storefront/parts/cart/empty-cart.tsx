import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Link } from "#web/ui/link.tsx";

export function EmptyCart(): ReactNode {
  const t = useTexts();
  return (
    <EmptyState icon="bag" heading="h1" title={t.cart.empty} text={t.cart.emptyHelp}>
      <Link className={button.primary} to="/shop">
        {t.common.goToShop}
      </Link>
      <Link className={button.quiet} to="/list">
        {t.cart.fromList}
      </Link>
    </EmptyState>
  );
}
