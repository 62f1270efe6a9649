import type { ReactNode } from "react";
import type { Till } from "#contract/admin/till.ts";
import { addDays } from "#domain/time/havana-time.ts";
import button from "#web/ui/button.module.css";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import ui from "../ui/admin-ui.module.css";
import { tillPath } from "./api.ts";
import { useTillTexts } from "./texts.ts";
import styles from "./till.module.css";
import { showDay } from "./wording.tsx";

/** Which day is shown, the way to its neighbours, and the recent days that are still to close. */
export function DayBar({ till: { day, today, first_day, closes, open_days } }: { till: Till }): ReactNode {
  const o = useTillTexts();
  const nicknames = { [today]: o.today, [addDays(today, -1)]: o.yesterday };
  const nameOf = (which: string): string => [nicknames[which], showDay(which)].filter(Boolean).join(", ");
  const next = addDays(day, 1);
  return (
    <>
      <nav className={styles.days} aria-label={o.days}>
        {day !== first_day && (
          <Link className={button.round} to={tillPath(addDays(day, -1))} aria-label={o.dayBefore}>
            <Icon name="left" />
          </Link>
        )}
        <p className={styles.day}>
          <b>{nameOf(day)}</b>
          {closes.length > 0 && <span className={ui.tag}>{o.closed}</span>}
        </p>
        {day < today && (
          <Link
            className={button.round}
            to={tillPath(next === today ? undefined : next)}
            aria-label={o.dayAfter}
          >
            <Icon name="right" />
          </Link>
        )}
      </nav>
      {open_days.length > 0 && (
        <Notice tone="info">
          {o.stillOpen}
          <div className={`${styles.tasks} ${styles.openDays}`}>
            {open_days.map((open) => (
              <Link key={open} className={button.quiet} to={tillPath(open)}>
                {nameOf(open)}
              </Link>
            ))}
          </div>
        </Notice>
      )}
    </>
  );
}
