import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin-orders.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Icon } from "#web/ui/icon.tsx";
import { useOffice } from "../layout/office-data.ts";
import { useOrderTexts } from "../orders/texts.ts";
import styles from "./order-screen.module.css";

type Person = NonNullable<AdminOrder["buyer" | "beneficiary"]>;

/** In Spanish whatever the merchant reads, since it goes to someone in Cuba. */
function whatsAppUrl({ name, phone }: Person, { reference, status }: AdminOrder, store: string): string {
  const news: Partial<Record<typeof status.code, string>> = {
    out_for_delivery: ": ya va en camino",
    confirmed: ", para coordinar la entrega",
    preparing: ", para coordinar la entrega",
  };
  const text = `Hola, ${name}. Te escribimos de ${store} por el pedido ${reference}${news[status.code] ?? ""}.`;
  return `https://wa.me/${phone.replace(/\D/g, "")}?text=${encodeURIComponent(text)}`;
}

const lines = (...parts: (string | null | undefined)[]): string => parts.filter(Boolean).join("\n");
const fullName = ({ name, last_name }: Person): string => `${name} ${last_name}`;

export function Delivery({ order }: { order: AdminOrder }): ReactNode {
  const t = useTexts().order;
  const o = useOrderTexts().order;
  const store = useOffice().info.store_name;
  const { beneficiary, buyer, shipmentData } = order;
  const recipient = beneficiary ?? buyer;
  return (
    <section className="panel stack">
      <h2>{o.delivery}</h2>
      <dl className={styles.facts}>
        <dt>{t.recipient}</dt>
        <dd>{recipient ? lines(fullName(recipient), recipient.phone) : o.erased}</dd>
        {beneficiary?.identifier && (
          <>
            <dt>{o.identifier}</dt>
            <dd>{beneficiary.identifier}</dd>
          </>
        )}
        <dt>{shipmentData.label}</dt>
        <dd>{shipmentData.address}</dd>
      </dl>
      {recipient?.phone && (
        <div className={`${styles.actions} ${styles.screenOnly}`}>
          <a className={button.secondary} href={`tel:${recipient.phone}`}>
            {o.call}
          </a>
          <a
            className={button.secondary}
            href={whatsAppUrl(recipient, order, store)}
            target="_blank"
            rel="noreferrer"
          >
            <Icon name="chat" />
            WhatsApp
          </a>
        </div>
      )}
    </section>
  );
}

export function Buyer({ buyer }: Pick<AdminOrder, "buyer">): ReactNode {
  const o = useOrderTexts().order;
  return (
    <section className="panel stack">
      <h2>{o.buyer}</h2>
      <p className={styles.person}>
        {buyer ? lines(fullName(buyer), buyer.phone, buyer.email, buyer.address) : o.erased}
      </p>
    </section>
  );
}
