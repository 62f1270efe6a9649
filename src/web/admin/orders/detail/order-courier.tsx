import type { ReactNode } from "react";
import type { AdminOrder, Courier } from "#contract/admin/orders.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import ui from "../../ui/admin-ui.module.css";
import { TaskDialog, TaskLink } from "../../ui/task-dialog.tsx";
import { CourierField } from "../courier-field.tsx";
import { useOrderTexts } from "../texts.ts";

export function OrderCourier({ order, couriers }: { order: AdminOrder; couriers: Courier[] }): ReactNode {
  const o = useOrderTexts().courier;
  if (order.shipping_method !== "home_shipping" || couriers.length === 0) return null;
  const seen = String(order.courier?.id ?? "");
  return (
    <div className={`${ui.head} ${ui.screenOnly}`}>
      <p>{order.courier ? `${o.label}: ${order.courier.name}` : o.nobody}</p>
      {!isClosed(order.status.code) && (
        <TaskLink task="assign" look="quiet">
          {o.choose}
        </TaskLink>
      )}
      <TaskDialog task="assign" title={o.choose} submitLabel={o.assign} values={{ courier_id: seen }}>
        <input type="hidden" name="seen_courier" value={seen} />
        <CourierField couriers={couriers} />
      </TaskDialog>
    </div>
  );
}
