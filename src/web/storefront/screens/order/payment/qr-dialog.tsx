import type { ReactNode } from "react";
import { useLocation, useNavigate } from "react-router";
import type { Payform } from "#contract/payments.ts";
import button from "#web/ui/button.module.css";
import { Dialog } from "#web/ui/dialog.tsx";
import { IN_PLACE } from "#web/ui/in-place.ts";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import styles from "./payment.module.css";
import { usePaymentTexts } from "./texts.ts";

interface Props {
  payform: Extract<Payform, { type: "qr" }>;
  title: string;
  amount: string;
  /** For when there are no scripts to watch the payment. */
  checkLink: ReactNode;
}

export function QrDialog({ payform: { data, message }, title, amount, checkLink }: Props): ReactNode {
  const t = usePaymentTexts();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const isHydrated = useHydrated();
  const close = (): unknown => navigate(pathname, IN_PLACE);
  return (
    <Dialog title={title} closePath={pathname} onClose={close}>
      <div className={styles.code}>
        <b className={styles.amount}>{amount}</b>
        <img src={data.qr_image} alt={t.qr} width={220} height={220} />
        <p>{message}</p>
      </div>
      <a className={button.primary} href={data.url}>
        {t.openApp}
      </a>
      {data.simulator_url && (
        <a className={button.secondary} href={data.simulator_url}>
          {t.simulate}
        </a>
      )}
      {isHydrated ? <p className={`muted ${styles.code}`}>{t.watching}</p> : checkLink}
    </Dialog>
  );
}
