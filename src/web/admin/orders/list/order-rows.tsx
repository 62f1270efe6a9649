import { type ReactNode, useState } from "react";
import type { Queue, QueuedOrder } from "#contract/admin/queue.ts";
import { canTake } from "#domain/orders/queue.ts";
import { FormFailure } from "#web/ui/forms/checked-form.tsx";
import { AdminForm, useResultOf } from "../../ui/admin-form.tsx";
import ui from "../../ui/admin-ui.module.css";
import { useSettling } from "../../ui/live.tsx";
import { OrderRow } from "./order-row.tsx";
import { DeliverQuestion } from "./questions.tsx";
import { TickedBar } from "./ticked-bar.tsx";

/** A tick outlasts a change of courier, so that the same orders can be sent out next, but no other change. */
function tickOf({ id, status, total, paid, reported_transfer }: QueuedOrder): string {
  return JSON.stringify([id, status.code, total, paid, reported_transfer]);
}

interface Props {
  queue: Queue;
  /** This page's address, to come back to. */
  queuePath: string;
}

export function OrderRows({ queue: { tab, day, couriers, orders: page }, queuePath }: Props): ReactNode {
  const [ticks, setTicks] = useState<string[]>([]);
  const orders = page.data;
  const isTicked = (order: QueuedOrder): boolean => ticks.includes(tickOf(order));
  const ticked = orders.filter(isTicked);
  // An order that comes back to how it was must not come back ticked.
  if (ticked.length < ticks.length) setTicks(ticked.map(tickOf));
  const toggle = (order: QueuedOrder): void =>
    setTicks(orders.filter((each) => isTicked(each) !== (each === order)).map(tickOf));
  const failure = useResultOf("step")?.failure;
  const settling = useSettling([String(failure?.status), ...orders.map(({ version }) => version)]);
  return (
    <>
      <AdminForm intent="step" keepsDraft={false}>
        <input type="hidden" name="queue" value={queuePath} />
        <FormFailure />
        <ul className={`${ui.rows} ${settling}`}>
          {orders.map((order) => (
            <OrderRow
              key={order.id}
              {...{ order, tab, day }}
              isTicked={isTicked(order)}
              onToggle={() => toggle(order)}
            />
          ))}
        </ul>
      </AdminForm>
      {orders
        .filter((order) => canTake("deliver", order))
        .map((order) => (
          <DeliverQuestion key={order.id} orders={[order]} recordId={order.version} queuePath={queuePath} />
        ))}
      {ticked.length > 0 && (
        <TickedBar
          {...{ ticked, couriers, queuePath }}
          onTickAll={ticked.length < orders.length ? () => setTicks(orders.map(tickOf)) : undefined}
          onUntick={() => setTicks([])}
        />
      )}
    </>
  );
}
