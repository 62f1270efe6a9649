import type { ReactNode } from "react";
import { Link, type LoaderFunctionArgs, useLoaderData } from "react-router";
import type { AdminOrder } from "#contract/admin-orders.ts";
import { apiContext } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { OrderStatusBadge } from "#web/storefront/order/status-badge.tsx";
import { OrderTimeline } from "#web/storefront/order/timeline.tsx";
import button from "#web/ui/button.module.css";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { inOffice } from "../layout/in-office.ts";
import { useOffice } from "../layout/office-data.ts";
import { OfficeTitle } from "../layout/office-title.tsx";
import { getOrder } from "../orders/api.ts";
import { useOrderTexts } from "../orders/texts.ts";
import { reloadAfterConflict } from "../ui/office-action.ts";
import { TaskDialog } from "../ui/task-dialog.tsx";
import { EntryDialog } from "./entry-dialog.tsx";
import { Goods, SlipFoot } from "./goods.tsx";
import { Ledger, ReportedTransfer } from "./ledger.tsx";
import { NextStates } from "./next-states.tsx";
import { manageOrder } from "./order-action.ts";
import styles from "./order-screen.module.css";
import { Buyer, Delivery } from "./people.tsx";

async function load({ request, params, context }: LoaderFunctionArgs): Promise<AdminOrder> {
  return (await inOffice(getOrder(context.get(apiContext), params.id ?? ""), request)).data;
}

export const loader: typeof load = load;
export const clientLoader: typeof load = load;
export const action: typeof manageOrder = manageOrder;
export const clientAction: typeof manageOrder = manageOrder;

export const shouldRevalidate: typeof reloadAfterConflict = reloadAfterConflict;

export default function OrderScreen(): ReactNode {
  const t = useTexts().order;
  const o = useOrderTexts();
  const order = useLoaderData<AdminOrder>();
  const storeName = useOffice().info.store_name;
  const isHydrated = useHydrated();
  return (
    <>
      <OfficeTitle title={t.title(order.reference)} />
      <div className={`${styles.pair} ${styles.screenOnly}`}>
        <Link className={button.quiet} to="/admin/orders">
          <Icon name="left" size={16} />
          {o.list.title}
        </Link>
        {isHydrated && (
          <button type="button" className={button.quiet} onClick={() => print()}>
            {o.order.print}
          </button>
        )}
      </div>
      <div>
        <p className={styles.sender}>{storeName}</p>
        <h1>{t.title(order.reference)}</h1>
        <p className={styles.standing}>
          <OrderStatusBadge status={order.status} />
          <span className="muted">
            <HavanaTime instant={order.createdAt} />
          </span>
        </p>
      </div>
      {order.reported_transfer && <ReportedTransfer receipt={order.reported_transfer} />}
      <NextStates order={order} />
      <div className={styles.columns}>
        <div className="stack">
          <Delivery order={order} />
          <Goods order={order} />
        </div>
        <div className={`stack ${styles.screenOnly}`}>
          <Ledger order={order} />
          <Buyer buyer={order.buyer} />
          <section className="panel stack">
            <h2>{t.timeline}</h2>
            <OrderTimeline history={order.history} />
          </section>
        </div>
      </div>
      <SlipFoot order={order} />
      <EntryDialog order={order} kind="payment" />
      <EntryDialog order={order} kind="refund" />
      <TaskDialog task="dismiss" title={o.money.dismiss} keepLabel={o.money.keepTransfer}>
        <p>{o.money.dismissQuestion}</p>
      </TaskDialog>
    </>
  );
}
