import type { ReactNode } from "react";
import { CopyField } from "#web/storefront/parts/copy-field.tsx";
import button from "#web/ui/button.module.css";
import { Icon } from "#web/ui/icon.tsx";
import { useLanguage } from "../texts/admin-texts.ts";
import styles from "./people.module.css";

const TEXTS = {
  es: { link: "Enlace", send: "Enviar por WhatsApp" },
  en: { link: "Link", send: "Send by WhatsApp" },
};

/** WhatsApp asks whom to send it to. An account's own phone could be a stranger's, who registered that email. */
export function ShareLink({ url, message }: { url: string; message: string }): ReactNode {
  const o = TEXTS[useLanguage()];
  const href = `https://wa.me/?text=${encodeURIComponent(`${message}\n${url}`)}`;
  return (
    <>
      <dl className={styles.link}>
        <CopyField label={o.link} value={url} />
      </dl>
      <a className={button.primary} href={href} target="_blank" rel="noreferrer">
        <Icon name="chat" />
        {o.send}
      </a>
    </>
  );
}
