import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { Notice } from "#web/ui/notice.tsx";
import styles from "#web/ui/toaster.module.css";
import { STATUS_ID } from "../../document/data-saver/page-parts.ts";
import { useStore } from "../state/store-data.ts";

/** Data saver's toast. Its script has no texts of its own, and shows one of these. */
export function DataSaverStatus(): ReactNode {
  const t = useTexts();
  const messages = {
    saved: t.cart.updated,
    unsent: t.cart.unsent,
    refused: t.cart.updateError,
    inLine: t.common.inLine,
    unanswered: t.dataSaver.unanswered,
  };
  return (
    <div id={STATUS_ID} className={styles.toaster} role="status" data-user={useStore().user?.id}>
      {Object.entries(messages).map(([name, text]) => (
        <template key={name} data-message={name}>
          <p className={styles.toast}>{text}</p>
        </template>
      ))}
      <template data-message="orderUnanswered">
        <Notice tone="error">{t.checkout.noAnswer}</Notice>
      </template>
    </div>
  );
}
