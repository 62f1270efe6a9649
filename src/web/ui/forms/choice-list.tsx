import { type ReactNode, useId } from "react";
import { useField } from "./checked-form.tsx";
import styles from "./fields.module.css";

interface Props {
  name: string;
  label: string;
  choices: { value: string; label: string; description: string; disabled?: boolean }[];
  value: string;
  onChange(value: string): void;
}

/** Radio buttons drawn as cards. One must be chosen. */
export function ChoiceList({ name, label, choices, value, onChange }: Props): ReactNode {
  const errorId = useId();
  const { error } = useField(name);
  return (
    <div
      className={styles.choices}
      role="radiogroup"
      tabIndex={-1}
      aria-label={label}
      aria-invalid={error !== undefined}
      aria-describedby={error && errorId}
      // biome-ignore lint/a11y/noAutofocus: without scripts, this is how the page opens at its first error.
      autoFocus={error !== undefined}
    >
      {choices.map((choice) => (
        <label key={choice.value} className={styles.choice}>
          <input
            type="radio"
            name={name}
            value={choice.value}
            required
            disabled={choice.disabled}
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
          />
          <span className={styles.card}>
            <b>{choice.label}</b> <span className="muted">{choice.description}</span>
          </span>
        </label>
      ))}
      {error && (
        <p id={errorId} className={styles.error}>
          {error}
        </p>
      )}
    </div>
  );
}
