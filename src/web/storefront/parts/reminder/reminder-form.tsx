import type { ReactNode } from "react";
import type { ReminderOffer } from "#contract/orders.ts";
import { MAX_REMINDER_WEEKS } from "#domain/store/limits.ts";
import { formatDay } from "#domain/time/day-name.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure } from "#web/ui/forms/checked-form.tsx";
import { FieldGrid, SelectField } from "#web/ui/forms/fields.tsx";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { Notice } from "#web/ui/notice.tsx";
import styles from "../order/order.module.css";
import { useReminderTexts } from "./texts.ts";

const WEEKS = Array.from({ length: MAX_REMINDER_WEEKS }, (_, at) => at + 1);

interface Props {
  reminder: ReminderOffer;
  orderId: number;
  /** The page's last answer, which may be another form's. */
  result: FormResult | undefined;
}

/** Starts, changes or stops an order's reminder, through `changeReminder`. */
export function ReminderForm({ reminder: { weeks, next_on }, orderId, result }: Props): ReactNode {
  const t = useReminderTexts();
  const { locale } = useTexts().common;
  const own = result?.values?.reminded === String(orderId) ? result : undefined;
  return (
    <CheckedForm
      id={`reminder-${orderId}`}
      className="stack"
      result={own}
      draft={false}
      replace
      preventScrollReset
    >
      <input type="hidden" name="reminded" value={orderId} />
      {next_on ? <Notice tone="success">{t.next(formatDay(next_on, locale))}</Notice> : <p>{t.offerHelp}</p>}
      <FieldGrid>
        <SelectField key={weeks} name="weeks" label={t.howOften} defaultValue={own?.values.weeks ?? weeks}>
          {WEEKS.map((count) => (
            <option key={count} value={count}>
              {t.every(count)}
            </option>
          ))}
        </SelectField>
      </FieldGrid>
      <FormFailure />
      <div className={styles.actions}>
        <button type="submit" className={button.secondary} name="intent" value="remind">
          {next_on ? t.change : t.start}
        </button>
        {next_on && (
          <button type="submit" className={button.quiet} name="intent" value="stop-reminder">
            {t.stop}
          </button>
        )}
      </div>
    </CheckedForm>
  );
}
