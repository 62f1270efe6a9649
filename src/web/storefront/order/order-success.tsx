import type { ReactNode } from "react";
import { Link, useLocation } from "react-router";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { PageMeta } from "../layout/page-meta.tsx";
import { Placed } from "./placed.tsx";

/** The navigation state that checkout leaves. */
export interface Confirmation {
  id: number;
  reference: string;
  orderUrl: string;
}

export default function OrderSuccess(): ReactNode {
  const t = useTexts();
  const { state } = useLocation();
  // The state survives a reload, but the server cannot see it.
  const confirmation: Confirmation | null = useHydrated() ? state : null;
  const keepShopping = (
    <Link className={button.quiet} to="/shop">
      {t.cart.keepShopping}
    </Link>
  );
  return (
    <>
      <PageMeta title={t.order.confirmation} isPrivate />
      {confirmation ? (
        <Placed reference={confirmation.reference}>
          <Link className={button.primary} to={confirmation.orderUrl}>
            {t.order.view}
          </Link>
          <p className="muted">{t.order.keepLink}</p>
          {keepShopping}
        </Placed>
      ) : (
        <EmptyState icon="bag" heading="h1" title={t.order.confirmation} text={t.order.nothingToShow}>
          {keepShopping}
        </EmptyState>
      )}
    </>
  );
}
