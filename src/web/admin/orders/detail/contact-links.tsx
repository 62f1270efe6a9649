import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import button from "#web/ui/button.module.css";
import { useAdmin } from "../../ui/admin-data.ts";
import { AdminIcon } from "../../ui/admin-icon.tsx";
import ui from "../../ui/admin-ui.module.css";
import { useOrderTexts } from "../texts.ts";
import styles from "./order-screen.module.css";

interface Props {
  person: { name: string; phone: string };
  order: Pick<AdminOrder, "reference" | "status">;
  /** The packer is writing to the buyer. */
  isAboutMissing?: boolean;
}

/** Always in Spanish, since the message goes to someone in Cuba. */
function whatsAppUrl({ person, order: { reference, status }, isAboutMissing }: Props, store: string): string {
  const news: Partial<Record<typeof status.code, string>> = {
    out_for_delivery: ": ya va en camino",
    confirmed: ", para coordinar la entrega",
    preparing: ", para coordinar la entrega",
  };
  const about = isAboutMissing ? ", que estamos preparando. Tenemos una pregunta" : (news[status.code] ?? "");
  const text = `Hola, ${person.name}. Te escribimos de ${store} por el pedido ${reference}${about}.`;
  return `https://wa.me/${person.phone.replace(/\D/g, "")}?text=${encodeURIComponent(text)}`;
}

export function ContactLinks(props: Props): ReactNode {
  const o = useOrderTexts().order;
  const store = useAdmin().info.store_name;
  if (!props.person.phone) return null;
  return (
    <div className={`${styles.actions} ${ui.screenOnly}`}>
      <a className={button.secondary} href={`tel:${props.person.phone}`}>
        {o.call}
      </a>
      <a className={button.secondary} href={whatsAppUrl(props, store)} target="_blank" rel="noreferrer">
        <AdminIcon name="chat" />
        WhatsApp
      </a>
    </div>
  );
}
