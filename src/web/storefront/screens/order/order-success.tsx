import type { ReactNode } from "react";
import { Navigate } from "react-router";
import type { LinkedOrder } from "#contract/orders.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { awaitsWeighing } from "../../parts/cart/estimate.tsx";
import { PageMeta } from "../../parts/page-meta.tsx";
import { type Confirmation, useConfirmation } from "../../state/confirmation.ts";
import { useStore } from "../../state/store-data.ts";
import { KeepLink } from "./keep-link.tsx";
import { Placed } from "./placed.tsx";
import { useOrderNow } from "./use-order-now.ts";

export default function OrderSuccess(): ReactNode {
  const t = useTexts();
  const sendsMail = useStore().info.sends_mail;
  const confirmation = useConfirmation();
  return (
    <>
      <PageMeta title={t.order.confirmation} isPrivate />
      {confirmation ? (
        <Confirmed key={confirmation.id} confirmation={confirmation} sendsMail={sendsMail} />
      ) : (
        <EmptyState
          icon="bag"
          heading="h1"
          title={t.order.confirmation}
          text={sendsMail ? t.order.nothingToShow : t.order.nothingToShowWithoutMail}
        >
          <KeepShopping />
        </EmptyState>
      )}
    </>
  );
}

/** The confirmation promises a call and asks for nothing. */
function isStillTrue({ data, payment }: LinkedOrder): boolean {
  const isOnItsWay = !isClosed(data.status.code) && !data.missed_at && !data.is_overdue;
  return isOnItsWay && (payment.status === "on_delivery" || payment.status === "paid");
}

function Confirmed({
  confirmation,
  sendsMail,
}: {
  confirmation: Confirmation;
  sendsMail: boolean;
}): ReactNode {
  const t = useTexts().order;
  const { id, reference, orderUrl, total } = confirmation;
  const now = useOrderNow(orderUrl, "slow");
  const linked = typeof now === "string" ? undefined : now;
  if (now === "refused" || (linked && !isStillTrue(linked))) return <Navigate to={orderUrl} replace />;
  return (
    <Placed
      reference={reference}
      total={linked?.data.totalFormatted ?? total}
      isEstimate={linked ? awaitsWeighing(linked.data) : confirmation.isEstimate}
      day={linked ? linked.data.delivery_day : confirmation.day}
    >
      {now === "unreachable" && <Notice tone="info">{t.unchecked}</Notice>}
      <Link className={button.primary} to={orderUrl}>
        {t.view}
      </Link>
      <KeepLink id={id} orderUrl={orderUrl} />
      {sendsMail && (
        <Link className={button.quiet} to={`${orderUrl}#reminder`}>
          {t.remindMe}
        </Link>
      )}
      <KeepShopping />
    </Placed>
  );
}

function KeepShopping(): ReactNode {
  return (
    <Link className={button.quiet} to="/shop">
      {useTexts().cart.keepShopping}
    </Link>
  );
}
