import type { ReactNode } from "react";
import { useRevalidator, useSearchParams } from "react-router";
import type { LinkedOrder } from "#contract/orders.ts";
import { orderLinkApi } from "#web/api/order-link.ts";
import { usePageMode } from "#web/document/page-mode.ts";
import button from "#web/ui/button.module.css";
import { type FormResult, resultOf } from "#web/ui/forms/form-result.ts";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { IN_PLACE } from "#web/ui/in-place.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { awaitsWeighing, Estimate } from "../../../parts/cart/estimate.tsx";
import { FormChooser } from "./form-chooser.tsx";
import styles from "./payment.module.css";
import { QrDialog } from "./qr-dialog.tsx";
import { paymentStanding } from "./standing.ts";
import { usePaymentTexts } from "./texts.ts";
import { Transfer } from "./transfer.tsx";
import { isOpen, paceFor, usePaymentWatch } from "./use-payment-watch.ts";

interface Props {
  linked: LinkedOrder;
  token: string;
  result: FormResult | undefined;
}

/** How an order's payment stands, and every way to move it on. */
export function PaymentPanel({ linked: { data: order, payment }, token, result }: Props): ReactNode {
  const t = usePaymentTexts();
  const wantsQr = useSearchParams()[0].has("qr");
  const { status, next } = payment;
  const { savesData } = usePageMode();
  const hasGateway = next?.type === "redirect" || next?.type === "qr";
  const { revalidate } = useRevalidator();
  usePaymentWatch(token, payment.version, paceFor(order.status.code, status), revalidate);
  const { tone, text } = paymentStanding(order, payment, t);

  const payLabel = t.payWith(order.paymentMethod);
  const checkLink = (
    <a className={button.secondary} href={`${orderLinkApi(token)}/return`}>
      {t.check}
    </a>
  );
  return (
    <section className="panel stack" aria-label={t.title}>
      <h2>{t.title}</h2>
      <Notice tone={tone}>{text}</Notice>
      {payment.due > 0 && !order.status.final && (
        <p className={styles.due}>
          <span className="muted">{t.due}</span> <b className={styles.amount}>{payment.dueFormatted}</b>{" "}
          {status === "on_delivery" && awaitsWeighing(order) && <Estimate />}
          {payment.expiresAt && (
            <span className="muted">
              {status === "on_delivery" || status === "reported" ? t.confirmedBy : t.reservedUntil}{" "}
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
          pictures={payment.transfer_pictures}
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
          {t.checkAgain}
        </a>
      )}
      <FormChooser key={`${payment.form_id} ${status}`} payment={payment} result={resultOf("pay", result)} />
    </section>
  );
}
