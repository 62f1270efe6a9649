import type { ReactNode } from "react";
import { type LoaderFunctionArgs, useLoaderData } from "react-router";
import type { AdminOrder, Courier } from "#contract/admin/orders.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import { isStepBack } from "#domain/orders/order-steps.ts";
import { apiContext } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { OrderStatusBadge } from "#web/storefront/order/status-badge.tsx";
import { OrderTimeline } from "#web/storefront/order/timeline.tsx";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { getCouriers } from "../deliveries/api.ts";
import { inOffice } from "../layout/in-office.ts";
import { useOffice } from "../layout/office-data.ts";
import { getOrder } from "../orders/api.ts";
import { useOrderTexts } from "../orders/texts.ts";
import { reloadAfterConflict } from "../ui/office-action.ts";
import ui from "../ui/office-ui.module.css";
import { ScreenHead } from "../ui/screen-head.tsx";
import { TaskDialog } from "../ui/task-dialog.tsx";
import { EntryDialog } from "./entry-dialog.tsx";
import { Goods, SlipFoot } from "./goods.tsx";
import { Ledger, ReportedTransfer } from "./ledger.tsx";
import { NextStates } from "./next-states.tsx";
import { Notes } from "./notes.tsx";
import { manageOrder } from "./order-action.ts";
import { OrderCourier } from "./order-courier.tsx";
import styles from "./order-screen.module.css";
import { Buyer, Delivery } from "./people.tsx";
import { PrintButton } from "./print-button.tsx";
import { ReduceDialog } from "./reduce-dialog.tsx";

interface OrderData {
  order: AdminOrder;
  couriers: Courier[];
}

async function load({ request, params, context }: LoaderFunctionArgs): Promise<OrderData> {
  const api = context.get(apiContext);
  const [order, couriers] = await inOffice(
    Promise.all([getOrder(api, params.id ?? ""), getCouriers(api)]),
    request,
  );
  return { order: order.data, couriers: couriers.data };
}

export const loader: typeof load = load;
export const clientLoader: typeof load = load;
export const action: typeof manageOrder = manageOrder;
export const clientAction: typeof manageOrder = manageOrder;

export const shouldRevalidate: typeof reloadAfterConflict = reloadAfterConflict;

export default function OrderScreen(): ReactNode {
  const t = useTexts().order;
  const o = useOrderTexts();
  const { order, couriers } = useLoaderData<OrderData>();
  const storeName = useOffice().info.store_name;
  const history = order.history.map((step, position) => {
    const isBack = isStepBack(order.history[position - 1]?.code, step.code);
    const name = isBack ? o.order.steppedBack(step.name) : step.name;
    return { ...step, name: `${name} · ${step.by ?? o.order.authors[step.author]}` };
  });
  return (
    <>
      <div>
        <p className={styles.sender}>{storeName}</p>
        <ScreenHead title={t.title(order.reference)} back={{ to: "/admin/orders", label: o.list.title }}>
          <PrintButton />
        </ScreenHead>
        <p className={styles.standing}>
          <OrderStatusBadge status={order.status} />
          <span className="muted">
            <HavanaTime instant={order.createdAt} />
          </span>
        </p>
      </div>
      {order.reported_transfer && <ReportedTransfer receipt={order.reported_transfer} />}
      <NextStates order={order} />
      {order.expires_at && (
        <p className={`muted ${ui.screenOnly}`}>
          {o.order.expires} <HavanaTime instant={order.expires_at} />
        </p>
      )}
      <div className={`${ui.columns} ${styles.sheet}`}>
        <div className="stack">
          <Delivery order={order}>
            <OrderCourier order={order} couriers={couriers} />
          </Delivery>
          <Goods order={order} isEditable={!isClosed(order.status.code)} />
        </div>
        <div className={`stack ${ui.screenOnly}`}>
          <Ledger order={order} />
          <Notes order={order} />
          <Buyer order={order} />
          <section className="panel stack">
            <h2>{t.timeline}</h2>
            <OrderTimeline history={history} showsEveryChange />
          </section>
        </div>
      </div>
      <SlipFoot order={order} />
      <ReduceDialog order={order} />
      <EntryDialog order={order} kind="payment" />
      <EntryDialog order={order} kind="refund" />
      <TaskDialog task="dismiss" title={o.money.dismiss} keepLabel={o.money.keepTransfer}>
        <p>{o.money.dismissQuestion}</p>
      </TaskDialog>
    </>
  );
}
