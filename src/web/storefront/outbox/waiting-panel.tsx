import type { ReactNode } from "react";
import type { Currency } from "#contract/currencies.ts";
import { formatTotal } from "#domain/money.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { BillLines } from "../checkout/bill-lines.tsx";
import { changedBill } from "./changed-bill.ts";
import { amend, type WaitingOrder } from "./outbox.ts";
import { moveOutbox } from "./send-order.ts";
import styles from "./waiting-panel.module.css";

function Standing({ order }: { order: WaitingOrder }): ReactNode {
  const t = useTexts().outbox;
  const { question, withdrawal, mayHaveArrived, bill } = order;
  if (withdrawal) return <Notice tone="info">{t.withdrawing}</Notice>;
  if (!question) {
    return (
      <Notice tone="info" autoFocus>
        {mayHaveArrived ? t.unanswered : t.willGo} <b>{t.keepOpen}</b>
      </Notice>
    );
  }
  const causes = question.errors
    ? Object.values(question.errors).flat()
    : [question.message ?? t.stillWanted];
  return (
    <Notice tone="error" autoFocus>
      {[...new Set(causes)].map((cause) => (
        <p key={cause}>{cause}</p>
      ))}
      {question.data && <p>{t.agreed(formatTotal(bill.total, bill.currency))}</p>}
    </Notice>
  );
}

interface Props {
  order: WaitingOrder;
  currencies: Currency[];
  /** Who is logged in now, or 0. */
  userId: number;
}

/** Stands in for the checkout's form while an order waits. */
export function WaitingPanel({ order, currencies, userId }: Props): ReactNode {
  const { outbox: t, checkout } = useTexts();
  const { question, withdrawal, form } = order;
  const bill = changedBill(order, currencies);
  const canConfirm = question && !question.errors && order.userId === userId;
  const place = [form.address, form.municipality, form.province].filter(Boolean).join(", ");

  function decide(changes: Partial<WaitingOrder>): void {
    amend(order, changes);
    void moveOutbox();
  }

  return (
    <section className={`panel stack ${styles.panel}`} aria-labelledby="waiting">
      <h1 id="waiting">{order.mayHaveArrived && !question ? t.unconfirmedTitle : t.title}</h1>
      <Standing order={order} />
      <BillLines bill={bill} />
      <dl className={styles.details}>
        <dt>{checkout.beneficiary}</dt>
        <dd>{order.recipient}</dd>
        {form.shipping_method === "home_shipping" && (
          <>
            <dt>{checkout.address}</dt>
            <dd>{place}</dd>
          </>
        )}
        <dt>{checkout.payment}</dt>
        <dd>{order.paymentName}</dd>
        <dt>{t.since}</dt>
        <dd>
          <HavanaTime instant={new Date(order.confirmedAt).toISOString()} />
        </dd>
      </dl>
      {!withdrawal && (
        <div className={styles.buttons}>
          {canConfirm && (
            <button
              type="button"
              className={button.primary}
              onClick={() => decide({ bill, question: undefined, confirmedAt: Date.now() })}
            >
              {t.confirm(formatTotal(bill.total, bill.currency))}
            </button>
          )}
          <button
            type="button"
            className={question && !canConfirm ? button.primary : button.secondary}
            onClick={() => decide({ withdrawal: "edit" })}
          >
            {t.edit}
          </button>
          <button type="button" className={button.secondary} onClick={() => decide({ withdrawal: "drop" })}>
            {t.withdraw}
          </button>
        </div>
      )}
    </section>
  );
}
