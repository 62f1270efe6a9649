import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { AdminOrder, Courier } from "#contract/admin/orders.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import { isStepBack } from "#domain/orders/order-steps.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { OrderStatusBadge } from "#web/storefront/parts/order/status-badge.tsx";
import { OrderTimeline } from "#web/storefront/parts/order/timeline.tsx";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { reloadAfterConflict } from "../../ui/admin-action.ts";
import { useAdmin } from "../../ui/admin-data.ts";
import { adminLoader } from "../../ui/admin-loader.ts";
import ui from "../../ui/admin-ui.module.css";
import { ScreenHead } from "../../ui/screen-head.tsx";
import { TaskDialog } from "../../ui/task-dialog.tsx";
import { getCouriers, getOrder } from "../api.ts";
import { PrintButton } from "../print-button.tsx";
import { useOrderTexts } from "../texts.ts";
import { CorrectionDialog } from "./correction-dialog.tsx";
import { EntryDialog } from "./entry-dialog.tsx";
import { Goods, SlipFoot } from "./goods.tsx";
import { Ledger, ReportedTransfer } from "./ledger.tsx";
import { NextStates } from "./next-states.tsx";
import { Notes } from "./notes.tsx";
import { manageOrder } from "./order-action.ts";
import { OrderCourier } from "./order-courier.tsx";
import styles from "./order-screen.module.css";
import { Buyer, Delivery } from "./people.tsx";

interface OrderData {
  order: AdminOrder;
  couriers: Courier[];
}

const load = adminLoader(async (api, { params }): Promise<OrderData> => {
  const [order, couriers] = await Promise.all([getOrder(api, params.id ?? ""), getCouriers(api)]);
  return { order: order.data, couriers: couriers.data };
});

export {
  load as loader,
  load as clientLoader,
  manageOrder as action,
  manageOrder as clientAction,
  reloadAfterConflict as shouldRevalidate,
};

export default function OrderScreen(): ReactNode {
  const t = useTexts().order;
  const o = useOrderTexts();
  const { order, couriers } = useLoaderData<OrderData>();
  const storeName = useAdmin().info.store_name;
  const isOpen = !isClosed(order.status.code);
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
          <Delivery order={order} isEditable={isOpen}>
            <OrderCourier order={order} couriers={couriers} />
          </Delivery>
          <Goods order={order} isEditable={isOpen} />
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
      {isOpen && <CorrectionDialog order={order} />}
      <EntryDialog order={order} kind="payment" />
      <EntryDialog order={order} kind="refund" />
      <TaskDialog task="dismiss" title={o.money.dismiss} keepLabel={o.money.keepTransfer}>
        <p>{o.money.dismissQuestion}</p>
      </TaskDialog>
    </>
  );
}
