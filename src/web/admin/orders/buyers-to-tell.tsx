import { type ReactNode, useState } from "react";
import { useSearchParams } from "react-router";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { MAX_MOVE_REASON_LENGTH } from "#domain/store/limits.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { useDayNames } from "../days/day-names.ts";
import { useDayTexts } from "../days/texts.ts";
import ui from "../ui/admin-ui.module.css";
import { readText } from "../ui/list-parts.tsx";
import { orderChatPath, WhatsAppLink } from "../ui/whatsapp-link.tsx";
import { useOrderTexts } from "./texts.ts";

function Buyer({ order, reason }: { order: AdminOrder; reason?: string }): ReactNode {
  const o = useDayTexts().tell;
  const { callLandline, erased } = useOrderTexts().order;
  const names = useDayNames();
  const [isOpened, setOpened] = useState(false);
  const { id, reference, buyer, buyer_name: name, delivery_day: day } = order;
  return (
    <li className={ui.row}>
      <span className={ui.grow}>
        <span>
          <b>{name ?? erased}</b> {isOpened && <span className={ui.tag}>{o.opened}</span>}
        </span>
        <span className="muted">{day && names.short(day)}</span>{" "}
        <Link to={`/admin/orders/${id}`}>{reference}</Link>
      </span>
      <span onClickCapture={() => setOpened(true)}>
        {buyer?.is_mobile ? (
          <WhatsAppLink href={orderChatPath(id, { about: "day", reason })} label={`WhatsApp: ${name}`} />
        ) : (
          buyer && (
            <a
              className={button.secondary}
              href={`tel:${buyer.phone}`}
              aria-label={`${callLandline}: ${name}`}
            >
              {callLandline}
            </a>
          )
        )}
      </span>
    </li>
  );
}

/** A form leaves the screen scrolled to its button. */
function bringIntoView(section: HTMLElement | null): void {
  section?.firstElementChild?.scrollIntoView({ block: "center" });
}

/** The buyers of moved orders whom no mail reaches. The address has the move's `reason`. */
export function BuyersToTell({ orders }: { orders: AdminOrder[] }): ReactNode {
  const o = useDayTexts().tell;
  const [params] = useSearchParams();
  const reason = readText(params, "reason", MAX_MOVE_REASON_LENGTH);
  if (orders.length === 0) return null;
  return (
    <section ref={bringIntoView} className={`stack ${ui.screenOnly}`}>
      <div>
        <h2>{o.title(orders.length)}</h2>
        <p className="muted">{o.hint}</p>
      </div>
      <ul className={ui.rows}>
        {orders.map((order) => (
          <Buyer key={order.id} order={order} reason={reason} />
        ))}
      </ul>
    </section>
  );
}
