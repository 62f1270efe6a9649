import type { ReactNode } from "react";
import { Navigate, useActionData } from "react-router";
import type { PaymentInfo } from "#contract/payments.ts";
import { useDelivery } from "#web/delivery/delivery.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { PageMeta } from "../layout/page-meta.tsx";
import { type Confirmation, useConfirmation } from "../order/confirmation.ts";
import { KeepLink } from "../order/keep-link.tsx";
import { actOnOrder } from "./order-action.ts";
import styles from "./payment.module.css";
import { Transfer } from "./transfer.tsx";

/** The navigation state that checkout leaves. */
export interface Instructions extends Confirmation {
  info: PaymentInfo;
}

export const clientAction: typeof actOnOrder = actOnOrder;

/** Checkout without scripts never comes here: the order's own page has the same instructions. */
export default function OrderInfo(): ReactNode {
  const t = useTexts();
  const state = useConfirmation<Instructions>();
  const result = useActionData<FormResult>();
  if (!useHydrated()) return <HomeWithoutScripts />;
  if (!state?.info) return <Navigate to="/" replace />;

  const { info, orderUrl } = state;
  const facts = {
    [t.order.status]: info.status,
    [t.order.payment]: info.payment_method,
    [t.payment.merchant]: info.merchant,
    [t.payment.concept]: info.description,
    [t.payment.email]: info.email,
  };
  return (
    <div className={`stack ${styles.page}`}>
      <PageMeta title={t.payment.instructions} isPrivate />
      <h1>{t.payment.instructions}</h1>
      <p>{t.payment.statuses.waiting}</p>
      <div className="panel stack">
        <Transfer info={info} token={orderUrl.replace("/order/", "")} result={result} />
      </div>
      <dl className="panel">
        {Object.entries(facts).map(
          ([label, value]) =>
            value && (
              <div key={label} className={styles.field}>
                <dt className="muted">{label}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      <Link className={button.secondary} to={orderUrl}>
        {t.order.view}
      </Link>
      <KeepLink id={state.id} orderUrl={orderUrl} />
    </div>
  );
}

function HomeWithoutScripts(): ReactNode {
  const goHome = <meta httpEquiv="refresh" content="0; url=/" />;
  return (
    <>
      <PageMeta title={useTexts().payment.instructions} isPrivate />
      {useDelivery().savesData ? goHome : <noscript>{goHome}</noscript>}
    </>
  );
}
