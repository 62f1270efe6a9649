import type { ReactNode } from "react";
import type { Delivery } from "#contract/admin/dispatch.ts";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { messageToRecipient } from "#domain/whatsapp/order-messages.ts";
import button from "#web/ui/button.module.css";
import { showAmount } from "../../amounts.ts";
import { useAdmin } from "../../ui/admin-data.ts";
import ui from "../../ui/admin-ui.module.css";
import { orderChatPath, WhatsAppLink } from "../../ui/whatsapp-link.tsx";
import { useOrderTexts } from "../texts.ts";
import styles from "./order-screen.module.css";

interface Props {
  person: { name: string; phone: string; is_mobile: boolean };
  chat: string;
  /** Their part in the order, when there is more than one person to choose from. */
  part?: string;
}

function PersonLinks({ person: { name, phone, is_mobile }, chat, part }: Props): ReactNode {
  const o = useOrderTexts().order;
  const call = is_mobile ? o.call : o.callLandline;
  const named = (action: string): string | undefined => part && `${action}: ${name}`;
  if (!phone) return null;
  return (
    <div className={ui.screenOnly}>
      {part && <p className={`muted ${styles.part}`}>{`${part}: ${name}`}</p>}
      <div className={styles.actions}>
        <a className={button.secondary} href={`tel:${phone}`} aria-label={named(call)}>
          {call}
        </a>
        {is_mobile && <WhatsAppLink href={chat} label={named("WhatsApp")} />}
      </div>
    </div>
  );
}

/** A packer's question is first for the buyer, who decides. */
export function ContactLinks({ order, isQuestion }: { order: AdminOrder; isQuestion?: boolean }): ReactNode {
  const o = useOrderTexts().order;
  const { id, buyer, beneficiary } = order;
  const about = isQuestion ? "question" : undefined;
  if (!buyer) return null;
  const other = beneficiary?.phone === buyer.phone ? null : beneficiary;
  const payer = (
    <PersonLinks
      key="buyer"
      person={buyer}
      chat={orderChatPath(id, { about })}
      part={other ? o.pays : undefined}
    />
  );
  const recipient = other && (
    <PersonLinks
      key="recipient"
      person={other}
      chat={orderChatPath(id, { to: "recipient", about })}
      part={o.receives}
    />
  );
  return isQuestion ? [payer, recipient] : [recipient, payer];
}

/** For the courier. The message needs no call to the store, so it opens on a weak signal too. */
export function RecipientLinks({ delivery }: { delivery: Delivery }): ReactNode {
  const store = useAdmin().info.store_name;
  const { recipient: person, reference, status, cash_to_collect: cash, currency } = delivery;
  if (!person || status.final) return null;
  const cashDue = cash > 0 ? showAmount(cash, currency) : undefined;
  const chat = messageToRecipient(
    { store, person },
    { reference, state: status.code, method: "home_shipping", cashDue },
  );
  return <PersonLinks person={person} chat={chat} />;
}
