import type { ComponentProps, ReactNode } from "react";
import type { Substitute } from "#contract/admin/packing.ts";
import fields from "#web/ui/forms/fields.module.css";
import { Picture } from "#web/ui/picture.tsx";
import { showAmount } from "../../amounts.ts";
import ui from "../../ui/admin-ui.module.css";
import styles from "./packing.module.css";

/** The small pieces that the list, its dialogs and the bar share. */

export function Thumbnail({ src }: { src: string | undefined }): ReactNode {
  return <Picture src={src} sizes="44px" maxWidth={96} className={styles.picture} isAskedFor />;
}

interface QuestionProps {
  isChecked: boolean | undefined;
  /** It must be ticked before saving. */
  isNeeded?: boolean;
  onChange(isChecked: boolean): void;
  children: ReactNode;
}

export function Question({ isChecked = false, isNeeded, onChange, children }: QuestionProps): ReactNode {
  return (
    <label className={`${ui.check} ${styles.question}`}>
      <input
        type="checkbox"
        checked={isChecked}
        aria-invalid={isNeeded && !isChecked}
        onChange={({ target }) => onChange(target.checked)}
      />
      {children}
    </label>
  );
}

interface QuantityProps extends Omit<ComponentProps<"input">, "onChange"> {
  unit: string | undefined;
  onChange(typed: string): void;
}

export function QuantityInput({ unit, onChange, ...input }: QuantityProps): ReactNode {
  return (
    <input
      className={`${fields.control} ${styles.quantity}`}
      inputMode={unit ? "decimal" : "numeric"}
      enterKeyHint="done"
      autoComplete="off"
      maxLength={9}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
      {...input}
    />
  );
}

/** "2.40 USD / lb". */
export function showPrice({ computed_price, unit }: Substitute, currency: string): string {
  return showAmount(computed_price, currency) + (unit ? ` / ${unit}` : "");
}
