import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { useDayTexts } from "../../days/texts.ts";
import { fullName } from "../../names.ts";
import { useAdmin } from "../../ui/admin-data.ts";
import { Amount, PartAmount } from "../line-amounts.tsx";
import styles from "./order-screen.module.css";

/** The sheet that goes in a gift's bag. It must show no price, nor anything about money. */
export function GiftSlip({ order }: { order: AdminOrder }): ReactNode {
  const o = useDayTexts().order;
  const storeName = useAdmin().info.store_name;
  const { gift_message, buyer, beneficiary, reference, products } = order;
  if (!gift_message) return null;
  const recipient = beneficiary ?? buyer;
  return (
    <section className={styles.giftSlip} aria-label={`${o.giftMessage}: ${reference}`}>
      {recipient && <h2>{o.giftFor(fullName(recipient))}</h2>}
      <p className={styles.giftMessage}>{gift_message}</p>
      {buyer && recipient && fullName(buyer) !== fullName(recipient) && <p>{o.giftFrom(fullName(buyer))}</p>}
      <ul>
        {products.map((line) => (
          <li key={line.id}>
            <Amount item={line} />
            {line.parts && (
              <ul className={styles.parts}>
                {line.parts
                  .filter(({ quantity }) => quantity > 0)
                  .map((part, position) => (
                    <li key={position}>
                      <PartAmount part={part} combos={line.quantity} />
                    </li>
                  ))}
              </ul>
            )}
          </li>
        ))}
      </ul>
      <p className="muted">{`${storeName} · ${reference}`}</p>
    </section>
  );
}
