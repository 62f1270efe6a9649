import type { ReactNode } from "react";
import { ownOrderPath } from "#domain/orders/order-address.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { usePublicUrl } from "../layout/page-meta.tsx";
import { CopyField } from "../payment/copy-field.tsx";
import styles from "./order.module.css";

/** Says how to find the order again. An address that needs the session is not worth keeping or sharing. */
export function KeepLink({ id, orderUrl }: { id: number; orderUrl: string }): ReactNode {
  const t = useTexts().order;
  const link = usePublicUrl() + orderUrl;
  if (orderUrl === ownOrderPath(id)) return <p className="muted">{t.inAccount}</p>;
  return (
    <div className={`panel ${styles.link}`}>
      <dl>
        <CopyField label={t.link} value={link} />
      </dl>
      <p className="muted">{t.keepLink}</p>
    </div>
  );
}
