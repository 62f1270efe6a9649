import type { ReactNode } from "react";
import { Navigate, useActionData } from "react-router";
import type { PaymentInfo } from "#contract/payments.ts";
import { keyInOrderPath } from "#domain/orders/order-address.ts";
import { formatDay } from "#domain/time/day-name.ts";
import { usePageMode } from "#web/document/page-mode.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import copyField from "../../parts/copy-field.module.css";
import { PageMeta } from "../../parts/page-meta.tsx";
import { type Instructions, useConfirmation } from "../../state/confirmation.ts";
import { KeepLink } from "./keep-link.tsx";
import { actOnOrder } from "./order-action.ts";
import styles from "./payment/payment.module.css";
import { paymentStanding } from "./payment/standing.ts";
import { usePaymentTexts } from "./payment/texts.ts";
import { Transfer } from "./payment/transfer.tsx";
import { type OrderNow, useOrderNow } from "./use-order-now.ts";

export { actOnOrder as clientAction };

/** Checkout without scripts never comes here: the order's own page has the same instructions. */
export default function OrderInfo(): ReactNode {
  const state = useConfirmation<Instructions>();
  if (!useHydrated()) return <HomeWithoutScripts />;
  if (!state?.info) return <Navigate to="/" replace />;
  return <WhileUnpaid key={state.id} state={state} />;
}

/** Nothing once the order no longer waits for a transfer. */
function instructionsNow(now: OrderNow, placed: PaymentInfo): PaymentInfo | undefined {
  if (typeof now === "string") return now === "refused" ? undefined : placed;
  const { status, next } = now.payment;
  return status === "waiting" && next?.type === "info" ? next.data.info : undefined;
}

/** Gives way to the order's own page, which has words for every other state. */
function WhileUnpaid({ state }: { state: Instructions }): ReactNode {
  const t = usePaymentTexts();
  const { order: orderTexts, common, cart, checkout } = useTexts();
  const result = useActionData<FormResult>();
  const { orderUrl } = state;
  const now = useOrderNow(orderUrl, "quick");
  const info = instructionsNow(now, state.info);
  if (!info) return <Navigate to={orderUrl} replace />;

  const linked = typeof now === "string" ? undefined : now;
  const isJustPlaced = now === "just-placed";
  const day = linked ? linked.data.delivery_day : state.day;
  const facts = {
    [orderTexts.status]: now !== "unreachable" && info.status,
    [common.total]: linked?.data.totalFormatted ?? state.total,
    [checkout.delivery]: day && formatDay(day, common.locale),
    [orderTexts.payment]: info.payment_method,
    [t.merchant]: info.merchant,
    [t.concept]: info.description,
    [t.email]: info.email,
  };
  return (
    <div className={`stack ${styles.page}`}>
      <PageMeta title={t.instructions} isPrivate />
      <h1>{t.instructions}</h1>
      {now === "checking" ? (
        <p role="status">{t.checking}</p>
      ) : (
        <>
          {now === "unreachable" && <Notice tone="error">{t.unchecked}</Notice>}
          <div>
            <p>
              {linked
                ? paymentStanding(linked.data, linked.payment, t).text
                : isJustPlaced && `${t.reserved} ${t.statuses.waiting}`}
            </p>
            {info.expires_at && (
              <p>
                {t.reservedUntil}{" "}
                <b>
                  <HavanaTime instant={info.expires_at} />
                </b>
              </p>
            )}
          </div>
          <div className="panel stack">
            <Transfer info={info} token={keyInOrderPath(orderUrl)} result={result} />
          </div>
          <dl className="panel">
            {Object.entries(facts).map(
              ([label, value]) =>
                value && (
                  <div key={label} className={copyField.field}>
                    <dt className="muted">{label}</dt>
                    <dd>{value}</dd>
                  </div>
                ),
            )}
          </dl>
        </>
      )}
      <Link className={button.secondary} to={orderUrl}>
        {orderTexts.view}
      </Link>
      <KeepLink id={state.id} orderUrl={orderUrl} />
      <Link className={button.quiet} to="/shop">
        {cart.keepShopping}
      </Link>
    </div>
  );
}

function HomeWithoutScripts(): ReactNode {
  const goHome = <meta httpEquiv="refresh" content="0; url=/" />;
  return (
    <>
      <PageMeta title={usePaymentTexts().instructions} isPrivate />
      {usePageMode().savesData ? goHome : <noscript>{goHome}</noscript>}
    </>
  );
}
