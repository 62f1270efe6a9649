import type { ReactNode } from "react";
import type { OrderChatQuery } from "#contract/admin/whatsapp.ts";
import { withQuery } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { AdminIcon } from "./admin-icon.tsx";

/** The server writes the message as it is tapped. Offer it only for a person whose phone `is_mobile`. */
export function orderChatPath(orderId: number, { to = "buyer", ...topic }: OrderChatQuery = {}): string {
  return withQuery(`/api/admin/orders/${orderId}/whatsapp`, { to, ...topic });
}

interface Props {
  href: string;
  look?: "primary" | "secondary";
  /** The accessible name, where the screen has several. */
  label?: string;
  children?: ReactNode;
}

export function WhatsAppLink({ href, look = "secondary", label, children = "WhatsApp" }: Props): ReactNode {
  return (
    <a className={button[look]} href={href} target="_blank" rel="noreferrer" aria-label={label}>
      <AdminIcon name="chat" />
      {children}
    </a>
  );
}
