import type { ReactNode } from "react";
import type { DayZone } from "#contract/admin/day-planning.ts";
import type { Calendar } from "#contract/admin/delivery-days.ts";
import { formatDay } from "#domain/time/day-name.ts";
import { useDayNames } from "../days/day-names.ts";
import { ReasonField } from "../days/reason-field.tsx";
import { useDayTexts } from "../days/texts.ts";
import { useLanguage } from "../texts/admin-texts.ts";
import { useAdmin } from "../ui/admin-data.ts";
import { CheckField, OptionsField } from "../ui/admin-fields.tsx";
import { TaskDialog } from "../ui/task-dialog.tsx";
import { useChoice } from "../ui/use-choice.ts";

/**
 * Every zone is listed, those with orders first. If one dropped out once it was closed or emptied, a form that is
 * sent again after a lost reply would fall back on all of them.
 */
function ZoneField({ label, zones }: { label: string; zones: DayZone[] }): ReactNode {
  const o = useDayTexts();
  const options = [...zones]
    .sort((a, b) => Math.sign(b.open_orders) - Math.sign(a.open_orders))
    .map(({ code, name, open_orders, is_closed }) => {
      const facts = [o.orders(open_orders), ...(is_closed ? [o.obstacles.closed] : [])];
      return [code, `${name} (${facts.join(", ")})`] as const;
    });
  return <OptionsField name="zone" label={label} options={options} />;
}

export function CloseDialog({ zones }: { zones: DayZone[] }): ReactNode {
  const o = useDayTexts().day;
  return (
    <TaskDialog task="close" title={o.close}>
      <ZoneField label={o.closeWhat} zones={zones} />
      <p className="muted">{o.closeHint}</p>
    </TaskDialog>
  );
}

interface MoveProps {
  day: string;
  zones: DayZone[];
  calendar: Calendar;
}

function MoveFields({ day, zones, calendar: { today, days } }: MoveProps): ReactNode {
  const o = useDayTexts();
  const names = useDayNames(today);
  const language = useLanguage();
  const { sends_mail } = useAdmin().info;
  const [to, toField] = useChoice("to");
  const others = days.filter((each) => each.day >= today && each.day !== day);
  return (
    <>
      <ZoneField label={o.day.moveWhat} zones={zones} />
      <OptionsField
        {...toField}
        label={o.day.moveTo}
        required={false}
        options={[["", o.day.nextOpen], ...others.map((each) => [each.day, names.long(each.day)] as const)]}
      />
      <ReasonField />
      <div>
        {to !== "" && <CheckField name="any_day" label={o.anyDay} />}
        {day >= today && (
          <CheckField
            name="keep_open"
            label={o.day.keepOpen(formatDay(day, language))}
            hint={o.day.elseClosed}
          />
        )}
      </div>
      <p className="muted">{sends_mail ? o.day.mailed : o.day.notMailed}</p>
    </>
  );
}

/** It opens on a day with no orders too: repeating a move whose reply was lost gives its answer. */
export function MoveDialog(props: MoveProps): ReactNode {
  return (
    <TaskDialog task="move" title={useDayTexts().day.move} isQuestion>
      <MoveFields {...props} />
    </TaskDialog>
  );
}
