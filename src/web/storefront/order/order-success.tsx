import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Link } from "#web/ui/link.tsx";
import { PageMeta } from "../layout/page-meta.tsx";
import { useStore } from "../layout/store-data.ts";
import { useConfirmation } from "./confirmation.ts";
import { KeepLink } from "./keep-link.tsx";
import { Placed } from "./placed.tsx";

export default function OrderSuccess(): ReactNode {
  const t = useTexts();
  const sendsMail = useStore().info.sends_mail;
  const confirmation = useConfirmation();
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
          <KeepLink id={confirmation.id} orderUrl={confirmation.orderUrl} />
          {keepShopping}
        </Placed>
      ) : (
        <EmptyState
          icon="bag"
          heading="h1"
          title={t.order.confirmation}
          text={sendsMail ? t.order.nothingToShow : t.order.nothingToShowWithoutMail}
        >
          {keepShopping}
        </EmptyState>
      )}
    </>
  );
}
