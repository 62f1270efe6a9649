import type { ReactNode } from "react";
import { ownOrderPath } from "#domain/orders/order-address.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { CopyField } from "../../parts/copy-field.tsx";
import styles from "../../parts/order/order.module.css";
import { usePublicUrl } from "../../parts/page-meta.tsx";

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
