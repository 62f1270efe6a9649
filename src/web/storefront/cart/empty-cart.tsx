import type { ReactNode } from "react";
import { Link } from "react-router";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";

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
