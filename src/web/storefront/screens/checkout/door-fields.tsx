import { type ReactNode, useLayoutEffect, useRef } from "react";
import { MAX_COURIER_NOTE_LENGTH, MAX_GIFT_MESSAGE_LENGTH } from "#domain/store/limits.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useField } from "#web/ui/forms/checked-form.tsx";
import { SelectField, TextArea, TextField } from "#web/ui/forms/fields.tsx";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { useDayTexts } from "../../parts/order/day-texts.ts";
import { PRESELECTED } from "../../state/checkout/draft.ts";
import { DOOR_FIELDS } from "../../state/checkout/typed-values.ts";
import styles from "./checkout.module.css";
import { Fields } from "./step.tsx";

interface Props {
  values: FormValues;
  isPickup: boolean;
  note(changes: FormValues): void;
}

/** What a buyer may leave as it is. Folded away, unless it holds something or is refused. */
export function DoorFields({ values, isPickup, note }: Props): ReactNode {
  const t = useDayTexts();
  const { ifMissing, missingChoices } = useTexts().order;
  const fold = useRef<HTMLDetailsElement>(null);
  const fields = [useField("courier_note"), useField("second_phone"), useField("gift_message")];
  const isRefused = fields.some(({ error }) => error);
  // Once filled, always: it must not fold under a buyer who goes back to the first choice.
  const isFilled = useRef(false);
  isFilled.current ||=
    values.if_missing !== PRESELECTED.if_missing || DOOR_FIELDS.some((name) => values[name]);
  // At every render, since the buyer may fold them again before a second refusal.
  useLayoutEffect(() => {
    if (isRefused && fold.current) fold.current.open = true;
  });
  return (
    // The buyer may have opened it before scripts arrived.
    <details ref={fold} className={styles.door} open={isFilled.current} suppressHydrationWarning>
      <summary>{t.extras}</summary>
      <Fields>
        <SelectField
          name="if_missing"
          label={ifMissing}
          required={false}
          value={values.if_missing}
          onChange={({ target }) => note({ if_missing: target.value })}
          wide
        >
          {Object.entries(missingChoices).map(([choice, label]) => (
            <option key={choice} value={choice}>
              {label}
            </option>
          ))}
        </SelectField>
        <TextArea
          name="courier_note"
          label={t.courier_note}
          hint={isPickup ? undefined : t.noteHint}
          required={false}
          rows={2}
          maxLength={MAX_COURIER_NOTE_LENGTH}
        />
        <TextField
          name="second_phone"
          label={t.second_phone}
          hint={t.phoneHint}
          required={false}
          type="tel"
          autoComplete="off"
          wide
        />
        <TextArea
          name="gift_message"
          label={t.gift_message}
          hint={t.giftHint}
          required={false}
          maxLength={MAX_GIFT_MESSAGE_LENGTH}
        />
      </Fields>
    </details>
  );
}
