import { type ReactNode, useEffect } from "react";
import { useNavigate } from "react-router";
import type { OrderAnswer } from "#web/api/checkout.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Link } from "#web/ui/link.tsx";
import { PageMeta } from "../../parts/page-meta.tsx";
import { landingPath } from "../../state/checkout/landing-path.ts";
import { type Confirmation, currentStamp, type Instructions } from "../../state/confirmation.ts";

/** Takes the buyer to whatever comes after placing the order, and is what they see meanwhile. */
export function AfterOrder({ placed, isEstimate }: { placed: OrderAnswer; isEstimate: boolean }): ReactNode {
  const t = useTexts();
  const navigate = useNavigate();

  useEffect(() => {
    const { payform, order_url } = placed;
    const confirmation: Confirmation = {
      ...payform.transaction,
      orderUrl: order_url,
      total: payform.totalFormatted,
      isEstimate,
      day: placed.delivery_day,
      stamp: currentStamp(),
    };
    const go = (path: string, state?: Confirmation | Instructions): unknown =>
      navigate(path, { state, replace: true });

    // The QR opens over the order's own page: a phone may drop this tab while the payment app is in front.
    if (placed.repeated || payform.type === "qr") go(landingPath(placed));
    else if (payform.type === "none") go("/order-success", confirmation);
    else if (payform.type === "info") go("/order-info", { ...confirmation, info: payform.data.info });
    else if (payform.type === "redirect") {
      // Back from the gateway then leads to the order, not to an empty checkout.
      history.replaceState(history.state, "", order_url);
      location.assign(payform.data.url);
    } else console.warn("Unknown answer to an order", payform);
  }, [placed, isEstimate, navigate]);

  return (
    <EmptyState icon="check" heading="h1" title={t.order.title(placed.payform.transaction.reference)}>
      <PageMeta title={t.order.confirmation} isPrivate />
      <p role="alert">{placed.payform.message}</p>
      <Link className={button.secondary} to={placed.order_url} reloadDocument>
        {t.order.view}
      </Link>
    </EmptyState>
  );
}
