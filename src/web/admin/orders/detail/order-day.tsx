import type { ReactNode } from "react";
import type { DayChoices } from "#contract/admin/day-planning.ts";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { useDayNames } from "../../days/day-names.ts";
import { ReasonField } from "../../days/reason-field.tsx";
import { useDayTexts } from "../../days/texts.ts";
import { CheckField, OptionsField } from "../../ui/admin-fields.tsx";
import ui from "../../ui/admin-ui.module.css";
import { TaskDialog, TaskLink } from "../../ui/task-dialog.tsx";
import { BuyersToTell } from "../buyers-to-tell.tsx";
import { useMailNote } from "../use-mail-note.ts";
import styles from "./order-screen.module.css";

interface Props {
  order: AdminOrder;
  choices: DayChoices;
}

function DayDialog({ order, choices: { today, days } }: Props): ReactNode {
  const o = useDayTexts();
  const names = useDayNames(today);
  const mailNote = useMailNote(order.erasure_requested, order.has_email);
  const own = order.delivery_day;
  const others = days.filter(({ day }) => day !== own);
  const next = others.find(({ day, obstacle }) => !obstacle && day > today && day > (own ?? ""));
  return (
    <TaskDialog task="day" title={o.order.change} values={{ day: next?.day ?? "" }}>
      <input type="hidden" name="expected_day" value={own ?? ""} />
      <OptionsField
        name="day"
        label={o.order.newDay}
        options={[["", o.order.choose], ...others.map((each) => [each.day, names.choice(each)] as const)]}
      />
      <ReasonField />
      <CheckField name="any_day" label={o.anyDay} />
      <p className="muted">{mailNote}</p>
    </TaskDialog>
  );
}

/** An open order's day, with the way to change it. An order in a zone that promises none shows nothing. */
export function OrderDay({ order, choices }: Props): ReactNode {
  const o = useDayTexts().order;
  const names = useDayNames(choices.today);
  const { delivery_day: day, missed_at } = order;
  if (isClosed(order.status.code) || !(day || missed_at || choices.has_days)) return null;
  const isOverdue = day !== null && day < choices.today;
  const needsDay = isOverdue || Boolean(missed_at);
  return (
    <>
      <div className={`panel ${ui.head} ${ui.screenOnly} ${styles.day} ${needsDay ? styles.reported : ""}`}>
        <div>
          <b>{day ? names.long(day) : o.noDay}</b>
          {missed_at ? (
            <p>
              {o.missedAt} <HavanaTime instant={missed_at} />
            </p>
          ) : (
            isOverdue && <p>{o.passed}</p>
          )}
        </div>
        <TaskLink task="day" look={needsDay ? "primary" : "quiet"} label={needsDay ? undefined : o.change}>
          {needsDay ? o.give : o.changeShort}
        </TaskLink>
      </div>
      {order.is_move_untold && day && <BuyersToTell orders={[order]} />}
      <DayDialog order={order} choices={choices} />
    </>
  );
}
