import type { ReactNode } from "react";
import type { CalendarDay } from "#contract/admin/delivery-days.ts";
import { useDayTexts } from "../days/texts.ts";
import ui from "../ui/admin-ui.module.css";
import styles from "./calendar.module.css";

/** Each zone's orders on a day, out of its capacity. */
export function ZoneLoads({ zones }: Pick<CalendarDay, "zones">): ReactNode {
  const o = useDayTexts();
  if (zones.length === 0) return <span className="muted">{o.calendar.noService}</span>;
  return zones.map(({ code, name, taken, capacity, is_closed, is_served }) => {
    const isFull = capacity !== null && taken >= capacity;
    const obstacle = is_closed ? "closed" : !is_served ? "unserved" : isFull && "full";
    return (
      <span key={code} className={styles.load}>
        <span>
          {name} {obstacle && <span className={ui.tag}>{o.obstacles[obstacle]}</span>}
        </span>{" "}
        <span className={taken > 0 ? undefined : "muted"}>
          {capacity === null ? o.orders(taken) : o.calendar.takenOf(taken, capacity)}
        </span>
      </span>
    );
  });
}
