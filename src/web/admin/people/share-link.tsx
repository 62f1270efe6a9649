import type { ReactNode } from "react";
import { whatsAppUrl } from "#domain/whatsapp/links.ts";
import { CopyField } from "#web/storefront/parts/copy-field.tsx";
import { useLanguage } from "../texts/admin-texts.ts";
import { WhatsAppLink } from "../ui/whatsapp-link.tsx";
import styles from "./people.module.css";

const TEXTS = {
  es: { link: "Enlace", send: "Enviar por WhatsApp" },
  en: { link: "Link", send: "Send by WhatsApp" },
};

/** `phone` is one that an owner typed. An account's own could be a stranger's, who registered that email. */
export function ShareLink({
  url,
  message,
  phone = null,
}: {
  url: string;
  message: string;
  phone?: string | null;
}): ReactNode {
  const o = TEXTS[useLanguage()];
  const href = whatsAppUrl(phone, `${message}\n${url}`);
  return (
    <>
      <dl className={styles.link}>
        <CopyField label={o.link} value={url} />
      </dl>
      <WhatsAppLink href={href} look="primary">
        {o.send}
      </WhatsAppLink>
    </>
  );
}
