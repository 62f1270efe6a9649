import { type ReactNode, useState } from "react";
import { servedDays } from "#domain/delivery/schedule.ts";
import { MAX_LEAD_DAYS } from "#domain/store/limits.ts";
import { formatDay } from "#domain/time/day-name.ts";
import { addDays } from "#domain/time/havana-time.ts";
import { TextField } from "#web/ui/forms/fields.tsx";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { useDayTexts } from "../../days/texts.ts";
import { useLanguage } from "../../texts/admin-texts.ts";
import { CheckField } from "../../ui/admin-fields.tsx";
import { useFormEdits } from "../../ui/form-edits.ts";
import { shownValues } from "../../ui/shown-values.ts";
import { WEEKDAYS } from "./action.ts";
import styles from "./schedule.module.css";
import { useScheduleTexts } from "./texts.ts";

interface Props {
  today: string;
  isPickup: boolean;
}

/** What the fields mean for someone who orders today. Nothing, while they cannot be read. */
function useMeaning(values: FormValues, { today, isPickup }: Props): string {
  const o = useScheduleTexts().meaning;
  const language = useLanguage();
  const weekdays = WEEKDAYS.filter((day) => values[`weekdays.${day}`]);
  const lead = Number(values.lead_days ?? "");
  if (weekdays.length === 0) return o.none;
  if (!Number.isInteger(lead) || lead < 0 || lead > MAX_LEAD_DAYS) return "";
  const [early = "", late = ""] = [lead, lead + 1].map((days) => {
    const [day = today] = servedDays(weekdays, addDays(today, days));
    return day === today ? o.today : o.on(formatDay(day, language));
  });
  const verb = o.verbs[isPickup ? "pickup" : "home"];
  const [, hour, minute] = /^(\d\d?):(\d\d)/.exec(values.cutoff ?? "") ?? [];
  if (!hour || early === late) return `${o.anyTime(verb, early)} ${o.unless}`;
  const clock = `${Number(hour) % 12 || 12}:${minute}\u00a0${o.halves[Number(Number(hour) >= 12)]}`;
  return `${o.before(clock, verb, early, late)} ${o.unless}`;
}

/** The weekdays, the notice and the cut-off, with what they come to as they are typed. */
export function DayFields(props: Props): ReactNode {
  const o = useScheduleTexts();
  const names = useDayTexts().weekdays;
  const [values, setValues] = useState(useFormEdits().start);
  return (
    <fieldset
      className={`stack ${styles.group}`}
      onChange={({ currentTarget: { form } }) => form && setValues(shownValues(form))}
    >
      <legend>{props.isPickup ? o.pickupWeekdays : o.weekdays}</legend>
      <div className={styles.weekdays}>
        {names.map((name, position) => (
          <CheckField key={name} name={`weekdays.${position + 1}`} label={name} />
        ))}
      </div>
      <div className={styles.pair}>
        <TextField
          name="lead_days"
          label={o.leadDays}
          hint={o.leadHint}
          inputMode="numeric"
          autoComplete="off"
        />
        <TextField name="cutoff" type="time" label={o.cutoff} hint={o.cutoffHint} required={false} />
      </div>
      <p className={styles.meaning} aria-live="polite">
        {useMeaning(values, props)}
      </p>
    </fieldset>
  );
}
