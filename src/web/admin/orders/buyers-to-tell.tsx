import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import button from "#web/ui/button.module.css";
import { FormFailure } from "#web/ui/forms/checked-form.tsx";
import { Link } from "#web/ui/link.tsx";
import { useDayNames } from "../days/day-names.ts";
import { useDayTexts } from "../days/texts.ts";
import { AdminForm } from "../ui/admin-form.tsx";
import ui from "../ui/admin-ui.module.css";
import { orderChatPath, WhatsAppLink } from "../ui/whatsapp-link.tsx";
import { useOrderTexts } from "./texts.ts";

function Buyer({ order }: { order: AdminOrder }): ReactNode {
  const o = useDayTexts().tell;
  const { callLandline, erased } = useOrderTexts().order;
  const names = useDayNames();
  const { id, reference, buyer, buyer_name: name, delivery_day: day } = order;
  return (
    <li>
      <AdminForm intent="told" recordId={String(id)} keepsDraft={false}>
        <input type="hidden" name="day" value={day ?? ""} />
        <div className={ui.row}>
          <div className={`stack ${ui.grow}`}>
            <p>
              <b>{name ?? erased}</b> <span className="muted">{day && names.short(day)}</span>{" "}
              <Link to={`/admin/orders/${id}`}>{reference}</Link>
            </p>
            <div className={ui.actions}>
              {buyer?.is_mobile ? (
                <WhatsAppLink href={orderChatPath(id, { about: "day" })} label={`WhatsApp: ${name}`} />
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
              <button type="submit" className={button.quiet} aria-label={`${o.told}: ${name ?? reference}`}>
                {o.told}
              </button>
            </div>
          </div>
        </div>
        <FormFailure />
      </AdminForm>
    </li>
  );
}

/** A form leaves the screen scrolled to its button. */
function bringIntoView(section: HTMLElement | null): void {
  section?.firstElementChild?.scrollIntoView({ block: "center" });
}

/** The buyers of moved orders whom no mail reaches. Its screen has the action `told`. */
export function BuyersToTell({ orders }: { orders: AdminOrder[] }): ReactNode {
  const o = useDayTexts().tell;
  if (orders.length === 0) return null;
  return (
    <section ref={bringIntoView} className={`stack ${ui.screenOnly}`}>
      <div>
        <h2>{o.title(orders.length)}</h2>
        <p className="muted">{o.hint}</p>
      </div>
      <ul className={ui.rows}>
        {orders.map((order) => (
          <Buyer key={order.id} order={order} />
        ))}
      </ul>
    </section>
  );
}
