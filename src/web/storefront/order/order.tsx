import type { ReactNode } from "react";
import { Link, type LoaderFunctionArgs, useLoaderData, useLocation, useSearchParams } from "react-router";
import type { Order } from "#contract/orders.ts";
import { getOrderByLink } from "#web/api/checkout.ts";
import { apiContext } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { orNotFound } from "../errors/not-found.ts";
import { PageMeta } from "../layout/page-meta.tsx";
import { ReorderButton } from "../orders/reorder-button.tsx";
import { RateOrder } from "../ratings/rate-order.tsx";
import styles from "./order.module.css";
import { OrderDetails } from "./order-details.tsx";
import { Placed } from "./placed.tsx";
import { OrderTimeline } from "./timeline.tsx";

function load({ params, context }: LoaderFunctionArgs): Promise<{ data: Order }> {
  return orNotFound(getOrderByLink(context.get(apiContext), params.token ?? ""));
}

export const loader: typeof load = load;
export const clientLoader: typeof load = load;

export function headers(): HeadersInit {
  return { "Cache-Control": "private, no-store" };
}

/** An order's private link. Checkout without scripts lands here. */
export default function OrderPage(): ReactNode {
  const t = useTexts();
  const order = useLoaderData<{ data: Order }>().data;
  const isJustPlaced = useSearchParams()[0].has("placed") && order.status.initial;
  return (
    <div className={`stack ${styles.order}`}>
      <PageMeta title={t.order.title(order.reference)} isPrivate />
      {isJustPlaced ? <Placed reference={order.reference} /> : <h1>{t.order.title(order.reference)}</h1>}
      <section className="panel stack">
        <h2>{t.order.timeline}</h2>
        <OrderTimeline history={order.history} />
      </section>
      {order.status.code === "delivered" && <RateOrder />}
      <OrderDetails order={order} />
      <ReorderButton orderUrl={useLocation().pathname} />
      <p className="muted">{t.order.keepLink}</p>
      <p>
        <Link className={button.secondary} to="/shop">
          {t.cart.keepShopping}
        </Link>
      </p>
    </div>
  );
}
