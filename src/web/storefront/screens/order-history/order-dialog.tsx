import { type ReactNode, useEffect, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import type { OrderSummary } from "#contract/order-history.ts";
import type { Order } from "#contract/orders.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { type ApiClient, ApiError, attempt } from "#web/api/client.ts";
import { getOwnOrder } from "#web/api/order-history.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Dialog } from "#web/ui/dialog.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { OrderChanges } from "../../parts/order/order-changes.tsx";
import { OrderDay } from "../../parts/order/order-day.tsx";
import { OrderDetails } from "../../parts/order/order-details.tsx";
import { ReorderButton } from "../../parts/order/reorder-button.tsx";
import { OrderTimeline } from "../../parts/order/timeline.tsx";
import styles from "./orders.module.css";

/** Null when the order cannot be had, which must not take the list down with it. */
export async function loadDetail(api: ApiClient, id: number): Promise<Order | null> {
  const reply = await attempt(getOwnOrder(api, id));
  if (!(reply instanceof ApiError)) return reply.data;
  console.warn("Failed to fetch an order's details", reply);
  return null;
}

interface Props {
  summary: OrderSummary;
  /** What came with the page. Without it, the dialog opens at once and fetches its own. */
  loaded: Order | null | undefined;
  closePath: string;
}

export function OrderDialog({ summary, loaded, closePath }: Props): ReactNode {
  const t = useTexts();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const [order, setOrder] = useState(loaded);
  useEffect(() => {
    if (order === undefined) void loadDetail(browserApi, summary.id).then(setOrder);
  }, [order, summary.id]);

  return (
    <Dialog
      title={t.order.title(summary.reference)}
      closePath={closePath}
      onClose={() => navigate(closePath, { replace: true, preventScrollReset: true })}
    >
      <div className={styles.actions}>
        <ReorderButton orderUrl={summary.order_url} />
        <Link className={button.quiet} to={summary.order_url}>
          {t.history.openPage}
        </Link>
      </div>
      {order === undefined && <p role="status">{t.history.loading}</p>}
      {order === null && (
        <Notice tone="error">
          {t.history.detailFailed}{" "}
          <a
            href={pathname + search}
            onClick={(event) => {
              event.preventDefault();
              setOrder(undefined);
            }}
          >
            {t.common.retry}
          </a>
        </Notice>
      )}
      {order && <OrderDay order={order} />}
      {order && <OrderChanges order={order} />}
      {order && (
        <div className={`stack ${styles.detail}`}>
          <OrderDetails order={order} />
          <section className="panel stack">
            <h2>{t.order.timeline}</h2>
            <OrderTimeline history={order.history} />
          </section>
        </div>
      )}
    </Dialog>
  );
}
