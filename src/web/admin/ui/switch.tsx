import type { ReactNode } from "react";
import styles from "./switch.module.css";

interface Props {
  name: string;
  label: string;
  options: [value: string, text: string][];
  value: string;
  isDisabled?: boolean;
  onPick(value: string): void;
}

/** A choice among a few, all in sight and one tap each. */
export function Switch({ name, label, options, value, onPick, isDisabled }: Props): ReactNode {
  return (
    <div role="radiogroup" aria-label={label} className={styles.switch}>
      {options.map(([option, text]) => (
        <label key={option}>
          <input
            type="radio"
            disabled={isDisabled}
            name={name}
            value={option}
            checked={option === value}
            onChange={() => onPick(option)}
          />
          <span>{text}</span>
        </label>
      ))}
    </div>
  );
}
