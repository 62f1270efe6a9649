import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { DayChoices } from "#contract/admin/day-planning.ts";
import type { AdminOrder, Courier } from "#contract/admin/orders.ts";
import { CHANNEL_NAMES } from "#domain/orders/channels.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import { isStepBack } from "#domain/orders/order-steps.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { OrderStatusBadge } from "#web/storefront/parts/order/status-badge.tsx";
import { OrderTimeline } from "#web/storefront/parts/order/timeline.tsx";
import button from "#web/ui/button.module.css";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { useLanguage } from "../../../i18n/texts.ts";
import { Link } from "../../../ui/link.tsx";
import { getDaysForOrder } from "../../days/api.ts";
import { reloadAfterConflict } from "../../ui/admin-action.ts";
import { useAdmin } from "../../ui/admin-data.ts";
import { AdminIcon } from "../../ui/admin-icon.tsx";
import { adminLoader } from "../../ui/admin-loader.ts";
import ui from "../../ui/admin-ui.module.css";
import { ScreenHead } from "../../ui/screen-head.tsx";
import { TaskDialog } from "../../ui/task-dialog.tsx";
import { getCouriers, getOrder, goodsReturnPath } from "../api.ts";
import { OrderClaims } from "../claims/order-claims.tsx";
import { PrintButton } from "../print-button.tsx";
import { useOrderTexts } from "../texts.ts";
import { CorrectionDialog } from "./correction-dialog.tsx";
import { GiftSlip } from "./gift-slip.tsx";
import { Goods, SlipFoot } from "./goods.tsx";
import { Ledger, ReportedTransfer } from "./ledger.tsx";
import { useLedgerTexts } from "./ledger-texts.ts";
import { PaymentDialog, RefundDialogs } from "./money-dialogs.tsx";
import { NextStates } from "./next-states.tsx";
import { Notes } from "./notes.tsx";
import { OpenReports } from "./open-reports.tsx";
import { manageOrder } from "./order-action.ts";
import { OrderCourier } from "./order-courier.tsx";
import { OrderDay } from "./order-day.tsx";
import styles from "./order-screen.module.css";
import { Buyer, Delivery } from "./people.tsx";
import { DeliveryProof } from "./proof.tsx";
import { TransferPictures } from "./transfer-pictures.tsx";

interface OrderData {
  order: AdminOrder;
  couriers: Courier[];
  days: DayChoices;
}

const load = adminLoader(async (api, { params: { id = "" } }): Promise<OrderData> => {
  const [order, couriers, days] = await Promise.all([
    getOrder(api, id),
    getCouriers(api),
    getDaysForOrder(api, id),
  ]);
  return { order: order.data, couriers: couriers.data, days: days.data };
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
  const { order, couriers, days } = useLoaderData<OrderData>();
  const storeName = useAdmin().info.store_name;
  const l = useLedgerTexts();
  const language = useLanguage();
  const isCounterSale = order.channel === "counter";
  const origin = [
    l.number(order.id),
    order.channel !== "web" && CHANNEL_NAMES[order.channel][language],
    order.entered_by && l.enteredBy(order.entered_by),
  ];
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
          <Link className={button.quiet} to={`/admin/orders/${order.id}/receipt`}>
            <AdminIcon name="receipt" />
            {l.receipt}
          </Link>
          {!isCounterSale && <PrintButton />}
        </ScreenHead>
        <p className={styles.standing}>
          <OrderStatusBadge status={order.status} />
          <span className="muted">
            <HavanaTime instant={order.createdAt} />
          </span>
          <span className="muted">{origin.filter(Boolean).join(" · ")}</span>
        </p>
      </div>
      <OpenReports reports={order.open_reports} />
      {order.reported_transfer !== null && <ReportedTransfer receipt={order.reported_transfer} />}
      <TransferPictures order={order} />
      <OrderDay order={order} choices={days} />
      <OrderClaims order={order} />
      <NextStates order={order} />
      {order.expires_at && (
        <p className={`muted ${ui.screenOnly}`}>
          {o.order.expires} <HavanaTime instant={order.expires_at} />
        </p>
      )}
      <div className={`${ui.columns} ${styles.sheet}`}>
        <div className="stack">
          {(order.buyer || !isCounterSale) && (
            <Delivery order={order} isEditable={isOpen}>
              <OrderCourier order={order} couriers={couriers} />
            </Delivery>
          )}
          <Goods order={order} isEditable={isOpen}>
            {order.status.code === "delivered" && (
              <div className={`${styles.actions} ${ui.screenOnly}`}>
                <Link className={button.secondary} to={goodsReturnPath(order.id)}>
                  {l.returnGoods}
                </Link>
              </div>
            )}
          </Goods>
        </div>
        <div className={`stack ${ui.screenOnly}`}>
          <DeliveryProof order={order} />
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
      <GiftSlip order={order} />
      {isOpen && <CorrectionDialog order={order} />}
      <PaymentDialog order={order} />
      <RefundDialogs order={order} />
      <TaskDialog task="dismiss" title={o.money.dismiss} keepLabel={o.money.keepTransfer}>
        <p>{o.money.dismissQuestion}</p>
      </TaskDialog>
    </>
  );
}
