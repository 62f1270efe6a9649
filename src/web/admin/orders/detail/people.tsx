import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Notice } from "#web/ui/notice.tsx";
import { TaskDialog, TaskLink } from "../../ui/task-dialog.tsx";
import { useOrderTexts } from "../texts.ts";
import { ContactLinks } from "./contact-links.tsx";
import styles from "./order-screen.module.css";

type Person = NonNullable<AdminOrder["buyer" | "beneficiary"]>;

const lines = (...parts: (string | null | undefined)[]): string => parts.filter(Boolean).join("\n");
const fullName = ({ name, last_name }: Person): string => `${name} ${last_name}`;

export function Delivery({ order, children }: { order: AdminOrder; children?: ReactNode }): ReactNode {
  const t = useTexts().order;
  const o = useOrderTexts().order;
  const { beneficiary, buyer, shipmentData } = order;
  const recipient = beneficiary ?? buyer;
  return (
    <section className="panel stack">
      <h2>{o.delivery}</h2>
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
