import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Notice } from "#web/ui/notice.tsx";
import ui from "../../ui/admin-ui.module.css";
import { TaskDialog, TaskLink } from "../../ui/task-dialog.tsx";
import { useOrderTexts } from "../texts.ts";
import { ContactLinks } from "./contact-links.tsx";
import { useCorrectionTexts } from "./correction-texts.ts";
import styles from "./order-screen.module.css";

type Person = NonNullable<AdminOrder["buyer" | "beneficiary"]>;

const lines = (...parts: (string | null | undefined)[]): string => parts.filter(Boolean).join("\n");
const fullName = ({ name, last_name }: Person): string => `${name} ${last_name}`;

interface DeliveryProps {
  order: AdminOrder;
  isEditable?: boolean;
  children?: ReactNode;
}

export function Delivery({ order, isEditable, children }: DeliveryProps): ReactNode {
  const t = useTexts().order;
  const o = useOrderTexts().order;
  const correction = useCorrectionTexts();
  const { beneficiary, buyer, shipmentData } = order;
  const recipient = beneficiary ?? buyer;
  return (
    <section className="panel stack">
      <div className={ui.head}>
        <h2>{o.delivery}</h2>
        {isEditable && beneficiary && (
          <span className={ui.screenOnly}>
            <TaskLink task="correct" look="quiet" label={correction.title}>
              {correction.open}
            </TaskLink>
          </span>
        )}
      </div>
      <dl className={styles.facts}>
        <dt>{t.recipient}</dt>
        <dd>{recipient ? lines(fullName(recipient), recipient.phoneFormatted) : o.erased}</dd>
        {beneficiary?.identifier && (
          <>
            <dt>{o.identifier}</dt>
            <dd>{beneficiary.identifier}</dd>
          </>
        )}
        <dt>{shipmentData.label}</dt>
        <dd>{shipmentData.address}</dd>
      </dl>
      {recipient && <ContactLinks person={recipient} order={order} />}
      {children}
    </section>
  );
}

export function Buyer({ order }: { order: AdminOrder }): ReactNode {
  const { buyer } = order;
  const o = useOrderTexts().order;
  return (
    <section className="panel stack">
      <h2>{o.buyer}</h2>
      <p className={styles.person}>
        {buyer ? lines(fullName(buyer), buyer.phoneFormatted, buyer.email, buyer.address) : o.erased}
      </p>
      {buyer && order.erasure_requested && <Notice tone="info">{o.erasureRequested}</Notice>}
      {buyer && isClosed(order.status.code) && (
        <p>
          <TaskLink task="erase" look="quiet">
            {o.erase}
          </TaskLink>
        </p>
      )}
      <TaskDialog task="erase" title={o.erase} isQuestion>
        <p>{o.eraseQuestion}</p>
        {order.due + order.refundDue > 0 && <Notice tone="info">{o.eraseUnsettled}</Notice>}
      </TaskDialog>
    </section>
  );
}
