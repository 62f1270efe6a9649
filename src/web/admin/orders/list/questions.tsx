import type { ReactNode } from "react";
import type { Courier } from "#contract/admin/orders.ts";
import type { QueuedOrder } from "#contract/admin/queue.ts";
import type { QueueAction } from "#domain/orders/queue.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { showAmount } from "../../amounts.ts";
import { TaskDialog } from "../../ui/task-dialog.tsx";
import { CourierField } from "../courier-field.tsx";
import { useOrderTexts } from "../texts.ts";
import { stepValue } from "./queue-action.ts";
import { useQueueTexts } from "./texts.ts";

/** What the queue asks before it acts, of one order or of several. */

interface Props {
  orders: QueuedOrder[];
  recordId: string;
  /** The tab's address, to come back to. */
  queuePath: string;
}

const referencesOf = (orders: QueuedOrder[]): string => orders.map(({ reference }) => reference).join(", ");

function Chosen({ action, orders, queuePath }: Props & { action: QueueAction }): ReactNode {
  return (
    <>
      <input type="hidden" name="step" value={stepValue(action, orders)} />
      <input type="hidden" name="queue" value={queuePath} />
      <p>
        <b>{referencesOf(orders)}</b>
      </p>
    </>
  );
}

/** Delivering any other order loses nothing, and can be taken back. */
export function needsAskingToDeliver({ due, is_unweighed, erasure_requested }: QueuedOrder): boolean {
  return due > 0 || is_unweighed || erasure_requested;
}

export function DeliverQuestion(props: Props): ReactNode {
  const o = useQueueTexts();
  const { notYet } = useOrderTexts().order;
  const { orders, recordId } = props;
  const owing = orders.filter(({ due }) => due > 0);
  const unweighed = referencesOf(orders.filter(({ is_unweighed }) => is_unweighed));
  const final = referencesOf(orders.filter(({ erasure_requested }) => erasure_requested));
  const toCollect = orders.length === 1 ? owing[0] : undefined;
  return (
    <TaskDialog
      task="deliver"
      recordId={recordId}
      title={o.deliver}
      submitLabel={toCollect ? o.deliverUnpaid : o.deliver}
      keepLabel={notYet}
    >
      <Chosen action="deliver" {...props} />
      {owing.length > 0 && (
        <div>
          <p>{o.stillOwe}</p>
          {owing.map(({ reference, due, currency }) => (
            <p key={reference}>{`${reference} · ${showAmount(due, currency)}`}</p>
          ))}
        </div>
      )}
      {unweighed && <Notice tone="info">{o.unweighed(unweighed)}</Notice>}
      {final && <Notice tone="info">{o.final(final)}</Notice>}
      {toCollect && (
        <Link className={button.secondary} to={`/admin/orders/${toCollect.id}?task=payment`}>
          {o.collectFirst}
        </Link>
      )}
    </TaskDialog>
  );
}

export function CancelQuestion(props: Props): ReactNode {
  const o = useQueueTexts();
  const { orders, recordId } = props;
  const withMoney = referencesOf(
    orders.filter(({ paid, reported_transfer }) => paid > 0 || reported_transfer !== null),
  );
  return (
    <TaskDialog task="cancel" recordId={recordId} title={o.cancel(orders.length)} isQuestion>
      <Chosen action="cancel" {...props} />
      <p>{o.cancelText}</p>
      {withMoney && <Notice tone="info">{o.holdMoney(withMoney)}</Notice>}
    </TaskDialog>
  );
}

export function CourierQuestion({ couriers, ...props }: Props & { couriers: Courier[] }): ReactNode {
  const o = useOrderTexts().courier;
  return (
    <TaskDialog task="assign" recordId={props.recordId} title={o.choose} submitLabel={o.assign}>
      <Chosen action="assign" {...props} />
      <CourierField couriers={couriers} />
    </TaskDialog>
  );
}
