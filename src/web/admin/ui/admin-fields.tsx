import { type ComponentProps, type ReactNode, useId } from "react";
import { useField } from "#web/ui/forms/checked-form.tsx";
import fieldStyles from "#web/ui/forms/fields.module.css";
import { SelectField, TextArea, TextField } from "#web/ui/forms/fields.tsx";
import { useAdminTexts } from "../texts/admin-texts.ts";
import styles from "./admin-ui.module.css";
import { useChoiceError } from "./form-edits.ts";

/** Fields that start from their form's values. */

export function AmountField({
  label,
  currency,
  ...field
}: ComponentProps<typeof TextField> & { currency?: string }): ReactNode {
  return (
    <TextField
      label={currency ? `${label} (${currency})` : label}
      inputMode="decimal"
      autoComplete="off"
      {...field}
    />
  );
}

interface OptionsProps extends ComponentProps<typeof SelectField> {
  options: (readonly [value: string | number, label: string])[];
}

export function OptionsField({ options, ...field }: OptionsProps): ReactNode {
  const error = useChoiceError(field.name, (theirs) => options.find(([value]) => `${value}` === theirs)?.[1]);
  return (
    <SelectField defaultValue={useField(field.name).initialValue} error={error} {...field}>
      {options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}

interface CheckProps extends ComponentProps<"input"> {
  name: string;
  label: string;
  hint?: string;
}

export function CheckField({ label, hint, ...input }: CheckProps): ReactNode {
  const noteId = useId();
  const { initialValue, error } = useField(input.name);
  const note = error ?? hint;
  return (
    <div>
      <label className={styles.check}>
        <input
          type="checkbox"
          defaultChecked={Boolean(initialValue)}
          aria-invalid={error !== undefined}
          aria-describedby={note && noteId}
          {...input}
        />
        {label}
      </label>
      {note && (
        <p id={noteId} className={error ? fieldStyles.error : fieldStyles.hint}>
          {note}
        </p>
      )}
    </div>
  );
}

interface TwoLanguageProps {
  name: string;
  label: string;
  maxLength: number;
  required?: boolean;
  /** Makes them text areas. */
  rows?: number;
}

/** A text in Spanish, and in English if the merchant likes. `FieldReader.merchantText` reads it. */
export function TwoLanguageFields({ name, label, required = true, ...rest }: TwoLanguageProps): ReactNode {
  const o = useAdminTexts().form;
  const Control = rest.rows ? TextArea : TextField;
  return (
    <>
      <Control
        name={`${name}.es`}
        label={required ? label : o.optional(label)}
        required={required}
        lang="es"
        {...rest}
      />
      <Control name={`${name}.en`} label={o.inEnglish(label)} required={false} lang="en" {...rest} />
    </>
  );
}
