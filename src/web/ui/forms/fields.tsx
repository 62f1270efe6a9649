import { type ComponentProps, type ReactNode, useId } from "react";
import { useField } from "./checked-form.tsx";
import styles from "./fields.module.css";

interface FieldProps {
  name: string;
  label: string;
  hint?: string;
  /** Takes a whole row of a `FieldGrid`. */
  wide?: boolean;
}

interface OwnError {
  /** Shown instead of the answer's. */
  error?: string;
}

interface ControlProps {
  id: string;
  name: string;
  className: string | undefined;
  required: boolean;
  autoFocus: boolean;
  "aria-invalid": boolean;
  "aria-describedby": string | undefined;
}

type Control = (props: ControlProps, initialValue: string | undefined) => ReactNode;

/** Fields are required unless told otherwise. */
function Field({
  name,
  label,
  hint,
  wide,
  control,
  ...own
}: FieldProps & OwnError & { control: Control }): ReactNode {
  const id = useId();
  const { initialValue, ...answer } = useField(name);
  const error = own.error ?? answer.error;
  const note = error ?? hint;
  const props: ControlProps = {
    id,
    name,
    className: styles.control,
    required: true,
    // Without scripts, the browser itself goes to the first field that has this.
    autoFocus: error !== undefined,
    "aria-invalid": error !== undefined,
    "aria-describedby": note && `${id}note`,
  };
  return (
    <div className={wide ? styles.wide : undefined}>
      <label className={styles.label} htmlFor={id}>
        {label}
      </label>
      {control(props, initialValue)}
      {note && (
        <p id={`${id}note`} className={error ? styles.error : styles.hint}>
          {note}
        </p>
      )}
    </div>
  );
}

/** Uncontrolled, so that what was typed before scripts arrived stays. */
export function TextField({
  name,
  label,
  hint,
  wide,
  ...input
}: FieldProps & ComponentProps<"input">): ReactNode {
  const control: Control = (props, value) => <input {...props} defaultValue={value} {...input} />;
  return <Field {...{ name, label, hint, wide, control }} />;
}

export function TextArea({ name, label, hint, ...area }: FieldProps & ComponentProps<"textarea">): ReactNode {
  const control: Control = (props, value) => <textarea {...props} rows={3} defaultValue={value} {...area} />;
  return <Field {...{ name, label, hint, control }} wide />;
}

export function SelectField({
  name,
  label,
  hint,
  wide,
  error,
  ...select
}: FieldProps & OwnError & ComponentProps<"select">): ReactNode {
  const control: Control = (props) => <select {...props} {...select} />;
  return <Field {...{ name, label, hint, wide, error, control }} />;
}

/** One column on a phone, two on a wide screen. */
export function FieldGrid({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.grid}>{children}</div>;
}
