import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import type { LinkedOrder } from "#contract/orders.ts";
import type { PaymentProgress } from "#contract/payments.ts";
import { orderLinkApi } from "#web/api/order-link.ts";
import { useDelivery } from "#web/delivery/delivery.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { type FormResult, resultOf } from "#web/ui/forms/form-result.ts";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { IN_PLACE } from "#web/ui/in-place.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { FormChooser } from "./form-chooser.tsx";
import styles from "./payment.module.css";
import { QrDialog } from "./qr-dialog.tsx";
import { Transfer } from "./transfer.tsx";
import { isOpen, usePaymentWatch } from "./use-payment-watch.ts";

const TONES: Record<PaymentProgress["status"], "error" | "info" | "success"> = {
  paid: "success",
  on_delivery: "info",
  waiting: "info",
  reported: "info",
  failed: "error",
  unavailable: "error",
  cancelled: "info",
};

interface Props {
  linked: LinkedOrder;
  token: string;
  result: FormResult | undefined;
}

/** How an order's payment stands, and every way to move it on. */
export function PaymentPanel({ linked: { data: order, payment }, token, result }: Props): ReactNode {
  const t = useTexts();
  const wantsQr = useSearchParams()[0].has("qr");
  const { status, next } = payment;
  const { savesData } = useDelivery();
  const hasGateway = next?.type === "redirect" || next?.type === "qr";
  usePaymentWatch(token, payment);
  // Cash taken at the door may not be in the ledger yet, and is not asked for again.
  if (order.status.final && status === "on_delivery") return null;

  const payLabel = t.payment.payWith(order.paymentMethod);
  const checkLink = (
    <a className={button.secondary} href={`${orderLinkApi(token)}/return`}>
      {t.payment.check}
    </a>
  );
  return (
    <section className="panel stack" aria-label={t.payment.title}>
      <h2>{t.payment.title}</h2>
      <Notice tone={TONES[status]}>
        {t.payment.statuses[status]} {order.is_expired && `${t.payment.expired} `}
        {payment.paid > 0 && payment.due > 0 && t.payment.paidSoFar(payment.paidFormatted)}
        {payment.refundDue > 0 && t.payment.refundDue(payment.refundDueFormatted)}
      </Notice>
      {payment.due > 0 && (
        <p className={styles.due}>
          <span className="muted">{t.payment.due}</span>{" "}
          <b className={styles.amount}>{payment.dueFormatted}</b>{" "}
          {payment.expiresAt && (
            <span className="muted">
              {status === "on_delivery" ? t.payment.confirmedBy : t.payment.reservedUntil}{" "}
              <HavanaTime instant={payment.expiresAt} />
            </span>
          )}
        </p>
      )}
      {next?.type === "info" && (
        <Transfer
          info={next.data.info}
          token={token}
          reported={payment.reported_transfer}
          result={resultOf("transfer", result)}
        />
      )}
      {hasGateway && (
        <div className={styles.buttons}>
          {next.type === "redirect" ? (
            <a className={button.primary} href={next.data.url}>
              {payLabel}
            </a>
          ) : (
            <Link className={button.primary} to="?qr" {...IN_PLACE}>
              {payLabel}
            </Link>
          )}
          {checkLink}
        </div>
      )}
      {next?.type === "qr" && wantsQr && (
        <QrDialog payform={next} title={payLabel} amount={payment.dueFormatted} checkLink={checkLink} />
      )}
      {/* Without React, nothing watches the payment. */}
      {savesData && !hasGateway && isOpen(status) && (
        <a className={button.secondary} href={`${orderLinkApi(token)}/return`}>
          {t.payment.checkAgain}
        </a>
      )}
      <FormChooser key={`${payment.form_id} ${status}`} payment={payment} result={resultOf("pay", result)} />
    </section>
  );
}
