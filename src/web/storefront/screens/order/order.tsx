import type { ReactNode } from "react";
import {
  type LoaderFunctionArgs,
  replace,
  useActionData,
  useLoaderData,
  useLocation,
  useParams,
  useSearchParams,
} from "react-router";
import type { LinkedOrder } from "#contract/orders.ts";
import { apiContext } from "#web/api/client.ts";
import { getOrderByLink } from "#web/api/order-link.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { type FormResult, resultOf } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { awaitsWeighing } from "../../parts/cart/estimate.tsx";
import { orLogin } from "../../parts/loaders/or-login.ts";
import { orNotFound } from "../../parts/loaders/or-not-found.ts";
import { withSavedCopy } from "../../parts/loaders/with-saved-copy.ts";
import styles from "../../parts/order/order.module.css";
import { OrderChanges } from "../../parts/order/order-changes.tsx";
import { OrderDay } from "../../parts/order/order-day.tsx";
import { OrderDetails } from "../../parts/order/order-details.tsx";
import { ReorderButton } from "../../parts/order/reorder-button.tsx";
import { OrderTimeline } from "../../parts/order/timeline.tsx";
import { PageMeta } from "../../parts/page-meta.tsx";
import { DeliveryProof } from "./delivery-proof.tsx";
import { KeepLink } from "./keep-link.tsx";
import { NeedsLogin } from "./needs-login.tsx";
import { actOnOrder } from "./order-action.ts";
import { OrderClaims } from "./order-claims.tsx";
import { OrderQuestion } from "./order-question.tsx";
import { PaymentPanel } from "./payment/payment-panel.tsx";
import { Placed } from "./placed.tsx";
import { RateOrder } from "./rate-order.tsx";
import { RemindMe } from "./remind-me.tsx";

async function load({ request, params, context }: LoaderFunctionArgs): Promise<LinkedOrder> {
  const { token = "" } = params;
  const linked = await orNotFound(orLogin(getOrderByLink(context.get(apiContext), token), request));
  // The owner has opened the private link, which must not stay in the history for after their logout.
  if (linked.order_url !== `/order/${token}`)
    throw replace(linked.order_url + new URL(request.url).search, 303);
  return linked;
}

export const clientLoader: typeof load = withSavedCopy(load);

export { actOnOrder as action, actOnOrder as clientAction, load as loader };

export function headers(): HeadersInit {
  return { "Cache-Control": "private, no-store" };
}

/** An order, at its private link or at the address that needs its owner's session. Checkout without scripts lands here. */
export default function OrderPage(): ReactNode {
  const t = useTexts();
  const linked = useLoaderData<LinkedOrder>();
  const result = useActionData<FormResult>();
  const [params] = useSearchParams();
  const { pathname } = useLocation();
  const { token = "" } = useParams();
  const { data: order, payment, erasure } = linked;
  const isErased = erasure === "waiting" || erasure === "done";
  const awaitsPayment = payment.due > 0 && payment.status !== "on_delivery";
  const isJustPlaced = params.has("placed") && order.status.initial && !awaitsPayment;
  return (
    <div className={`stack ${styles.order}`}>
      <PageMeta title={t.order.title(order.reference)} isPrivate />
      {isJustPlaced ? (
        <Placed reference={order.reference} total={order.totalFormatted} isEstimate={awaitsWeighing(order)} />
      ) : (
        <h1>{t.order.title(order.reference)}</h1>
      )}
      {params.has("repeated") && <Notice tone="error">{t.order.repeated}</Notice>}
      {isErased && (
        <Notice tone="info" autoFocus>
          {t.order.erasure[erasure]}
        </Notice>
      )}
      {linked.proof && <DeliveryProof proof={linked.proof} />}
      <OrderDay order={order} />
      <OrderChanges order={order} />
      <div className={styles.columns}>
        <PaymentPanel linked={linked} token={token} result={result} />
        <section className="panel stack" aria-label={t.order.timeline}>
          <h2>{t.order.timeline}</h2>
          <OrderTimeline history={order.history} />
        </section>
      </div>
      <OrderClaims linked={linked} />
      {order.status.code === "delivered" && !isErased && order.beneficiary && <RateOrder />}
      {linked.needs_login && <NeedsLogin id={order.id} />}
      <OrderDetails order={order} />
      <RemindMe linked={linked} result={result} />
      <KeepLink id={order.id} orderUrl={linked.order_url} />
      <div className={styles.actions}>
        {!awaitsPayment && <ReorderButton orderUrl={pathname} />}
        <Link className={button.secondary} to="/shop">
          {t.cart.keepShopping}
        </Link>
        <OrderQuestion deed="cancel" isPossible={linked.can_cancel} result={resultOf("cancel", result)} />
        <OrderQuestion deed="erase" isPossible={erasure === "possible"} result={resultOf("erase", result)} />
      </div>
    </div>
  );
}
