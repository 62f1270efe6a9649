import type { ReactNode } from "react";
import type { Delivery } from "#contract/admin/dispatch.ts";
import { showLine } from "#domain/catalog/quantity.ts";
import { NEXT_STATES } from "#domain/orders/order-states.ts";
import { OrderStatusBadge } from "#web/storefront/parts/order/status-badge.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { showAmount } from "../amounts.ts";
import { ChangeJustRecorded } from "../money/change-given.tsx";
import { SeenBalance } from "../money/collection.tsx";
import { PaysWith, proposeCash } from "../money/pays-with.tsx";
import { TenderFields } from "../money/tender-fields.tsx";
import { RecipientLinks } from "../orders/detail/contact-links.tsx";
import { AtTheDoor } from "../orders/detail/goods.tsx";
import { stepKey } from "../orders/step-key.ts";
import {
  AdvanceTask,
  DeliverDialog,
  type Standing,
  StepBackTask,
  unweighedIn,
} from "../orders/step-tasks.tsx";
import { useOrderTexts } from "../orders/texts.ts";
import { useAdmin } from "../ui/admin-data.ts";
import { useResultOf } from "../ui/admin-form.tsx";
import ui from "../ui/admin-ui.module.css";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import styles from "./dispatch.module.css";
import { useDispatchTexts } from "./texts.ts";

interface Props {
  delivery: Delivery;
  /** The hidden field that brings a form back to this sheet. */
  sheetField: ReactNode;
}

export function standingOf(delivery: Delivery): Standing {
  return {
    id: delivery.id,
    reference: delivery.reference,
    state: delivery.status.code,
    historyLength: delivery.history_length,
    previous: delivery.previous_state,
    isErasing: delivery.is_delivery_final,
    hasEmail: delivery.has_email,
    unweighed: unweighedIn(delivery.products),
  };
}

function Steps({ delivery, sheetField }: Props): ReactNode {
  const o = useDispatchTexts();
  const { order } = useOrderTexts();
  const isCourier = useAdmin().user.role === "courier";
  const { id, reference, status, due, currency } = delivery;
  const standing = standingOf(delivery);
  const next = NEXT_STATES[status.code];
  const canLeave = next.includes("out_for_delivery");
  if (status.code === "confirmed") return <p className={`muted ${ui.screenOnly}`}>{o.notReady}</p>;
  const isCashDue = delivery.cash_to_collect > 0;
  const recordCash = due > 0 && !canLeave && (
    <TaskLink task="cash" recordId={id} look={isCashDue ? "primary" : "quiet"}>
      {o.recordCash}
    </TaskLink>
  );
  return (
    <div className={`${styles.steps} ${ui.screenOnly}`}>
      {canLeave && (
        <AdvanceTask order={standing} to="out_for_delivery" look="primary">
          {sheetField}
        </AdvanceTask>
      )}
      {isCashDue && recordCash}
      {next.includes("delivered") && (
        <TaskLink
          task="deliver"
          recordId={stepKey(standing)}
          look={canLeave ? "quiet" : isCashDue ? "secondary" : "primary"}
        >
          {order.moveTo.delivered}
        </TaskLink>
      )}
      {!isCashDue && recordCash}
      <StepBackTask order={standing}>{sheetField}</StepBackTask>
      <DeliverDialog order={standing}>
        {sheetField}
        {isCashDue && (
          <Notice tone="info">{o.cashNotRecorded(showAmount(delivery.cash_to_collect, currency))}</Notice>
        )}
      </DeliverDialog>
      <TaskDialog task="cash" recordId={id} title={o.recordCash} values={proposeCash(delivery)}>
        {sheetField}
        <SeenBalance order={delivery} />
        <p>
          {reference} · <AtTheDoor order={delivery} />
        </p>
        <TenderFields due={due} exchanges={delivery.exchanges} needsReceipt={isCourier} />
      </TaskDialog>
    </div>
  );
}

function Goods({ delivery: { products, changes } }: Pick<Props, "delivery">): ReactNode {
  const o = useOrderTexts().order;
  const unweighed = unweighedIn(products);
  const lines = products.map((line) => {
    const parts = line.parts?.map(showLine).join(" + ");
    return showLine(line) + (parts ? ` (${line.quantity > 1 ? o.inEach(parts) : parts})` : "");
  });
  return (
    <>
      <p className="muted">{lines.join(" · ")}</p>
      {changes.length > 0 && <p className="muted">{`${o.changes}: ${changes.join(" · ")}`}</p>}
      {unweighed.length > 0 && <Notice tone="info">{o.notWeighed(unweighed)}</Notice>}
    </>
  );
}

export function DeliveryCard({ delivery, sheetField, isStaff }: Props & { isStaff: boolean }): ReactNode {
  const t = useOrderTexts();
  const { id, reference, status, recipient, courier } = delivery;
  const box = `order.${id}`;
  const wasTicked = useResultOf("marked")?.values[box] !== undefined;
  return (
    <li className={`panel ${styles.delivery}`}>
      <div className={ui.head}>
        {isStaff && !status.final && (
          <label className={`${ui.check} ${styles.tick} ${ui.screenOnly}`}>
            {/* The key unticks it once it has been assigned. */}
            <input
              key={courier?.id}
              type="checkbox"
              form="marked"
              name={box}
              value={courier?.id ?? ""}
              defaultChecked={wasTicked}
              aria-label={reference}
            />
          </label>
        )}
        <h3>{isStaff ? <Link to={`/admin/orders/${id}`}>{reference}</Link> : reference}</h3>
        <OrderStatusBadge status={status} />
      </div>
      <p>
        <b>{recipient ? `${recipient.name} ${recipient.last_name}` : t.order.erased}</b>{" "}
        <span className={styles.phone}>{recipient?.phoneFormatted}</span>
        <br />
        {delivery.address}
      </p>
      <Goods delivery={delivery} />
      {isStaff && (
        <p className="muted">{courier ? `${t.courier.label}: ${courier.name}` : t.courier.nobody}</p>
      )}
      <p className={styles.collect}>
        <AtTheDoor order={delivery} />
      </p>
      <PaysWith order={delivery} />
      <ChangeJustRecorded orderId={id} change={delivery.change} />
      <RecipientLinks delivery={delivery} />
      <Steps delivery={delivery} sheetField={sheetField} />
    </li>
  );
}
