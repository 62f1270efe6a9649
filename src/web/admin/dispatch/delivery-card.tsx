import type { ReactNode } from "react";
import type { Delivery } from "#contract/admin/dispatch.ts";
import { formatDay } from "#domain/time/day-name.ts";
import { OrderStatusBadge } from "#web/storefront/parts/order/status-badge.tsx";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { ChangeJustRecorded } from "../money/change-given.tsx";
import { PaysWith } from "../money/pays-with.tsx";
import { RecipientLinks } from "../orders/detail/contact-links.tsx";
import { AtTheDoor } from "../orders/detail/goods.tsx";
import { useOrderTexts } from "../orders/texts.ts";
import { useLanguage } from "../texts/admin-texts.ts";
import { useResultOf } from "../ui/admin-form.tsx";
import ui from "../ui/admin-ui.module.css";
import { Contents } from "./contents.tsx";
import styles from "./dispatch.module.css";
import { UnsentReport } from "./phone/notices.tsx";
import type { Report } from "./phone/reports.ts";
import { recipientOf, Steps } from "./steps.tsx";
import { useDispatchTexts } from "./texts.ts";

interface Props {
  delivery: Delivery;
  unsent: Report[];
  sheetField: ReactNode;
  isStaff: boolean;
  isOverdue: boolean;
  Heading: "h3" | "h4";
}

function Destination({ delivery }: Pick<Props, "delivery">): ReactNode {
  const t = useOrderTexts().order;
  const o = useDispatchTexts();
  const { recipient, address, second_phone: second, courier_note: note, status } = delivery;
  return (
    <>
      <p>
        <b>{recipientOf(delivery) || t.erased}</b>{" "}
        <span className={styles.phone}>{recipient?.phoneFormatted}</span>
        <br />
        {address}
      </p>
      {note && !status.final && (
        <p className={styles.note}>
          <b>{o.note}</b> {note}
        </p>
      )}
      {second && !status.final && (
        <p>
          {o.secondPhone}{" "}
          <a className={`${button.quiet} ${styles.phone}`} href={`tel:${second.phone}`}>
            {second.phoneFormatted}
          </a>
        </p>
      )}
    </>
  );
}

export function DeliveryCard({
  delivery,
  unsent,
  sheetField,
  isStaff,
  isOverdue,
  Heading,
}: Props): ReactNode {
  const t = useOrderTexts();
  const o = useDispatchTexts();
  const language = useLanguage();
  const { id, reference, status, courier, day, missed_at, is_gift, received_by } = delivery;
  const box = `order.${id}`;
  const wasTicked = useResultOf("marked")?.values[box] !== undefined;
  const isOver = status.final || missed_at !== null;
  const isInFull = isStaff || !isOver;
  const tags = [is_gift && !isOver && o.gift, isOverdue && day && o.wasFor(formatDay(day, language))];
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
        <Heading className={styles.reference}>
          {isStaff ? <Link to={`/admin/orders/${id}`}>{reference}</Link> : reference}
        </Heading>
        {missed_at ? <span className={ui.warning}>{o.missed}</span> : <OrderStatusBadge status={status} />}
      </div>
      {tags.some(Boolean) && (
        <p className={ui.actions}>
          {tags.map(
            (tag) =>
              tag && (
                <span key={tag} className={ui.tag} suppressHydrationWarning>
                  {tag}
                </span>
              ),
          )}
        </p>
      )}
      {isInFull && <Destination delivery={delivery} />}
      {isInFull && <Contents delivery={delivery} />}
      {isStaff && (
        <p className="muted">{courier ? `${t.courier.label}: ${courier.name}` : t.courier.nobody}</p>
      )}
      {isStaff && received_by && <p className="muted">{o.receivedBy(received_by)}</p>}
      {missed_at ? (
        <p className="muted">{o.awaitsDay}</p>
      ) : (
        <>
          <p className={styles.collect}>
            <AtTheDoor order={delivery} />
          </p>
          <PaysWith order={delivery} />
        </>
      )}
      <ChangeJustRecorded orderId={id} change={delivery.change} />
      {isInFull && <RecipientLinks delivery={delivery} />}
      <Steps delivery={delivery} sheetField={sheetField} hasUnsent={unsent.length > 0} />
      {unsent.map((report) => (
        <UnsentReport key={report.key} report={report} isLast={report === unsent.at(-1)} />
      ))}
    </li>
  );
}
