import { Fragment, type ReactNode, useId } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { useField } from "#web/ui/forms/checked-form.tsx";
import fields from "#web/ui/forms/fields.module.css";
import { Icon } from "#web/ui/icon.tsx";
import styles from "../../parts/cards/stars.module.css";
import { STARS } from "../../parts/cards/stars.tsx";

/** Radio buttons drawn as stars, for a `CheckedForm`. */
export function StarChoice({ label }: { label: string }): ReactNode {
  const t = useTexts();
  const errorId = useId();
  const { initialValue, error } = useField("stars");
  return (
    <div
      role="radiogroup"
      tabIndex={-1}
      aria-label={label}
      aria-invalid={error !== undefined}
      aria-describedby={error && errorId}
      // biome-ignore lint/a11y/noAutofocus: without scripts, this is how the page opens at its error.
      autoFocus={error !== undefined}
    >
      <div className={styles.choice}>
        {STARS.map((star) => (
          <Fragment key={star}>
            <input
              type="radio"
              name="stars"
              value={star}
              required
              defaultChecked={initialValue === String(star)}
              aria-label={t.ratings.outOfFive(star)}
            />
            <span>
              <Icon name="star" size={32} />
            </span>
          </Fragment>
        ))}
      </div>
      {error && (
        <p id={errorId} className={fields.error}>
          {error}
        </p>
      )}
    </div>
  );
}
