import { type ReactNode, useLayoutEffect, useRef } from "react";
import { MAX_COURIER_NOTE_LENGTH, MAX_GIFT_MESSAGE_LENGTH } from "#domain/store/limits.ts";
import { useField } from "#web/ui/forms/checked-form.tsx";
import { FieldGrid, TextArea, TextField } from "#web/ui/forms/fields.tsx";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { useDayTexts } from "../../parts/order/day-texts.ts";
import { DOOR_FIELDS } from "../../state/checkout/typed-values.ts";
import styles from "./checkout.module.css";

/** Folded away, unless they hold something or are refused. */
export function DoorFields({ values }: { values: FormValues }): ReactNode {
  const t = useDayTexts();
  const fold = useRef<HTMLDetailsElement>(null);
  const fields = [useField("courier_note"), useField("second_phone"), useField("gift_message")];
  const isRefused = fields.some(({ error }) => error);
  // At every render, since the buyer may fold them again before a second refusal.
  useLayoutEffect(() => {
    if (isRefused && fold.current) fold.current.open = true;
  });
  return (
    // The buyer may have opened it before scripts arrived.
    <details
      ref={fold}
      className={styles.door}
      open={DOOR_FIELDS.some((name) => values[name])}
      suppressHydrationWarning
    >
      <summary>{t.extras}</summary>
      <FieldGrid>
        <TextArea
          name="courier_note"
          label={t.courier_note}
          hint={t.noteHint}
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
        />
        <TextArea
          name="gift_message"
          label={t.gift_message}
          hint={t.giftHint}
          required={false}
          maxLength={MAX_GIFT_MESSAGE_LENGTH}
        />
      </FieldGrid>
    </details>
  );
}
