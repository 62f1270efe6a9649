import { type ReactNode, useRef, useState } from "react";
import { formatTotal } from "#domain/money/money.ts";
import type { MissingChoice } from "#domain/orders/amendment.ts";
import { formatDay } from "#domain/time/day-name.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Dialog } from "#web/ui/dialog.tsx";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useDayTexts } from "../../parts/order/day-texts.ts";
import { DoorFacts } from "../../parts/order/order-day.tsx";
import type { CheckoutData } from "../../state/checkout/load-checkout.ts";
import { without } from "../../state/checkout/typed-values.ts";
import { changedBill } from "../../state/outbox/changed-bill.ts";
import { dayToConfirm } from "../../state/outbox/day-to-confirm.ts";
import { amend, type WaitingOrder } from "../../state/outbox/outbox.ts";
import { moveOutbox } from "../../state/outbox/send-order.ts";
import { BillLines } from "./bill-lines.tsx";
import styles from "./waiting-panel.module.css";

function Standing({ order, dayNews }: { order: WaitingOrder; dayNews: string[] }): ReactNode {
  const t = useTexts().outbox;
  const { question, withdrawal, mayHaveArrived } = order;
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
      {[...new Set([...causes, ...dayNews])].map((cause) => (
        <p key={cause}>{cause}</p>
      ))}
    </Notice>
  );
}

interface Props {
  order: WaitingOrder;
  data: CheckoutData;
  /** Who is logged in now, or 0. */
  userId: number;
}

/** Stands in for the checkout's form while an order waits. */
export function WaitingPanel({ order, data, userId }: Props): ReactNode {
  const { outbox: t, checkout, order: orderTexts, common } = useTexts();
  const days = useDayTexts();
  const { question, withdrawal, form } = order;
  const bill = changedBill(order, data.currencies);
  const canConfirm = question && (!question.errors || question.next_day) && order.userId === userId;
  const day = dayToConfirm(order, data.offers);
  const dayName = day && formatDay(day, common.locale);
  const isOtherDay = day !== form.delivery_day;
  // A refusal of the day has its own words.
  const isDayUnexplained = isOtherDay && form.delivery_day && question?.next_day === undefined;
  const dayNews = isDayUnexplained ? [days.gone(formatDay(form.delivery_day ?? "", common.locale))] : [];
  const total = formatTotal(bill.total, bill.currency);
  const ifMissing = orderTexts.missingChoices[form.if_missing as MissingChoice];
  const place = [form.address, form.municipality, form.province].filter(Boolean).join(", ");

  const [asking, setAsking] = useState<WaitingOrder["withdrawal"]>();
  // After a confirmation the layout holds still, so that no other button moves under the finger.
  const [heldHeight, setHeldHeight] = useState<number>();
  const upperPart = useRef<HTMLDivElement>(null);

  function decide(changes: Partial<WaitingOrder>): void {
    setAsking(undefined);
    amend(order, changes);
    void moveOutbox();
  }

  function confirm(): void {
    setHeldHeight(upperPart.current?.getBoundingClientRect().height);
    decide({
      bill,
      form: day ? { ...form, delivery_day: day } : without(form, (name) => name === "delivery_day"),
      question: undefined,
      confirmedAt: Date.now(),
    });
  }

  return (
    <section className={`panel stack ${styles.panel}`} aria-labelledby="waiting">
      <div ref={upperPart} className="stack" style={{ minHeight: heldHeight }}>
        <h1 id="waiting">{order.mayHaveArrived && !question ? t.unconfirmedTitle : t.title}</h1>
        <Standing order={order} dayNews={dayNews} />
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
          {(dayName || form.first_open_day) && (
            <>
              <dt>{form.shipping_method === "home_shipping" ? days.deliveryDay : days.pickupDay}</dt>
              <dd>{dayName || days.firstOpenDay}</dd>
            </>
          )}
          <DoorFacts of={form} />
          {ifMissing && (
            <>
              <dt>{orderTexts.ifMissing}</dt>
              <dd>{ifMissing}</dd>
            </>
          )}
          <dt>{checkout.payment}</dt>
          <dd>{order.paymentName}</dd>
          <dt>{t.since}</dt>
          <dd>
            <HavanaTime instant={new Date(order.confirmedAt).toISOString()} />
          </dd>
        </dl>
      </div>
      {!withdrawal && (
        <div className={styles.buttons}>
          {(canConfirm || heldHeight !== undefined) && (
            <button type="button" className={button.primary} disabled={!canConfirm} onClick={confirm}>
              {isOtherDay && dayName ? days.confirmFor(dayName, total) : t.confirm(total)}
            </button>
          )}
          <button
            type="button"
            className={question && !canConfirm ? button.primary : button.secondary}
            // Changing an order withdraws it, which loses nothing while it waits for an answer anyway.
            onClick={() => (question ? decide({ withdrawal: "edit" }) : setAsking("edit"))}
          >
            {t.edit}
          </button>
          <button type="button" className={button.secondary} onClick={() => setAsking("drop")}>
            {t.withdraw}
          </button>
        </div>
      )}
      {asking && (
        <Dialog title={t.askWithdraw} onClose={() => setAsking(undefined)} closePath="/checkout">
          <p>{t.whatWithdraws}</p>
          <div className={styles.buttons}>
            <button type="button" className={button.secondary} onClick={() => setAsking(undefined)}>
              {t.keep}
            </button>
            <button type="button" className={button.primary} onClick={() => decide({ withdrawal: asking })}>
              {t.yesWithdraw}
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
