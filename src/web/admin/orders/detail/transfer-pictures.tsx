import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import ui from "../../ui/admin-ui.module.css";
import { FoldOut } from "../../ui/fold-out.tsx";
import { useOrderTexts } from "../texts.ts";
import styles from "./private-pictures.module.css";

/** Folded once the transfer has been dealt with, and then not downloaded until it is opened. */
export function TransferPictures({ order }: { order: AdminOrder }): ReactNode {
  const o = useOrderTexts().money;
  const isWaiting = order.reported_transfer !== null;
  if (order.transfer_pictures.length === 0) return null;
  return (
    <div className={ui.screenOnly}>
      <FoldOut
        key={String(isWaiting)}
        title={o.pictures(order.transfer_pictures.length)}
        startsOpen={isWaiting}
      >
        <ul className={styles.pictures}>
          {order.transfer_pictures.map(({ url, at }, place) => (
            <li key={url}>
              <a href={url} target="_blank" rel="noreferrer">
                <img src={url} alt={o.openPicture(place + 1)} loading="lazy" />
              </a>
              <span className="muted">
                <HavanaTime instant={at} />
              </span>
            </li>
          ))}
        </ul>
      </FoldOut>
    </div>
  );
}
