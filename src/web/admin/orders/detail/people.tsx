import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { customerPath } from "../../customers/api.ts";
import { useDayNames } from "../../days/day-names.ts";
import { useDayTexts } from "../../days/texts.ts";
import { fullName } from "../../names.ts";
import ui from "../../ui/admin-ui.module.css";
import { TaskDialog, TaskLink } from "../../ui/task-dialog.tsx";
import { useOrderTexts } from "../texts.ts";
import { ContactLinks } from "./contact-links.tsx";
import { useCorrectionTexts } from "./correction-texts.ts";
import styles from "./order-screen.module.css";

const lines = (...parts: (string | null | undefined)[]): string => parts.filter(Boolean).join("\n");

function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </>
  );
}

interface DeliveryProps {
  order: AdminOrder;
  isEditable?: boolean;
  children?: ReactNode;
}

export function Delivery({ order, isEditable, children }: DeliveryProps): ReactNode {
  const t = useTexts().order;
  const o = useOrderTexts().order;
  const correction = useCorrectionTexts();
  const d = useDayTexts().order;
  const names = useDayNames();
  const { beneficiary, buyer, shipmentData, delivery_day, second_phone, courier_note, gift_message } = order;
  const recipient = beneficiary ?? buyer;
  if (order.channel === "counter")
    return (
      <section className="panel stack">
        <h2>{shipmentData.label}</h2>
        {buyer && <p>{fullName(buyer)}</p>}
      </section>
    );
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
        {beneficiary?.identifier && <Fact name={o.identifier}>{beneficiary.identifier}</Fact>}
        <dt>{shipmentData.address ? shipmentData.label : o.delivery}</dt>
        <dd>{shipmentData.address || shipmentData.label}</dd>
        {delivery_day && <Fact name={d.label[order.shipping_method]}>{names.long(delivery_day)}</Fact>}
        {second_phone && (
          <Fact name={d.secondPhone}>
            <a className={button.quiet} href={`tel:${second_phone.replaceAll(" ", "")}`}>
              {second_phone}
            </a>
          </Fact>
        )}
        {courier_note && <Fact name={d.courierNote}>{courier_note}</Fact>}
      </dl>
      {gift_message && (
        <>
          <dl className={`${styles.facts} ${styles.offSlip}`}>
            <Fact name={d.giftMessage}>{gift_message}</Fact>
          </dl>
          <p className={styles.flag}>{d.isGift}</p>
        </>
      )}
      <ContactLinks order={order} />
      {children}
    </section>
  );
}

export function Buyer({ order }: { order: AdminOrder }): ReactNode {
  const { buyer, notes, erasure_requested } = order;
  const o = useOrderTexts().order;
  // A note may speak of someone, even on a sale to nobody in particular.
  const isErasable = buyer !== null || notes.length > 0;
  if (!isErasable && !erasure_requested) return null;
  return (
    <section className="panel stack">
      <h2>{o.buyer}</h2>
      {buyer ? (
        <div>
          <p className={styles.person}>
            {lines(fullName(buyer), buyer.phoneFormatted, buyer.email, buyer.address)}
          </p>
          {buyer.phone && (
            <Link className={button.quiet} to={customerPath(buyer.phone)}>
              {o.toCustomer}
            </Link>
          )}
        </div>
      ) : (
        erasure_requested && <p>{o.erased}</p>
      )}
      {order.channel === "counter" && <ContactLinks order={order} />}
      {buyer && erasure_requested && <Notice tone="info">{o.erasureRequested}</Notice>}
      {isErasable && isClosed(order.status.code) && (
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
