import type { ComponentProps, ReactNode } from "react";
import { useActionData, useNavigation } from "react-router";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure } from "#web/ui/forms/checked-form.tsx";
import type { FormResult, FormValues } from "#web/ui/forms/form-result.ts";
import { useLanguage, useOfficeTexts } from "../texts/office-texts.ts";
import styles from "./office-ui.module.css";

/** A screen has several forms and one answer, which belongs to the form that was sent. */
export function useResultOf(intent: string, recordId?: string | number): FormResult | undefined {
  const result = useActionData<FormResult>();
  const isOwn = result?.values.intent === intent && result.values.record_id === recordId?.toString();
  return isOwn ? result : undefined;
}

export interface OfficeFormProps
  extends Omit<ComponentProps<typeof CheckedForm>, "id" | "result" | "defaults"> {
  /** Its key in the screen's `officeAction`. */
  intent: string;
  /** Posted as `record_id`. It tells apart the forms of a list's rows. */
  recordId?: string | number;
  /** What the fields start with. */
  values?: FormValues;
  /** Of the record that it edits. See `orMerge`. */
  version?: string;
}

export function OfficeForm({
  intent,
  recordId,
  values,
  version,
  children,
  ...form
}: OfficeFormProps): ReactNode {
  const language = useLanguage();
  const result = useResultOf(intent, recordId);
  const editedVersion = result?.values.version ?? version;
  return (
    <CheckedForm
      // The fields are uncontrolled, so a new version of the record needs new ones.
      key={editedVersion}
      id={`${intent}${recordId ?? ""}`}
      className="stack"
      result={result}
      // An unticked box is not posted, and must not get its default back.
      defaults={result ? undefined : values}
      replace
      preventScrollReset
      {...form}
    >
      <input type="hidden" name="intent" value={intent} />
      <input type="hidden" name="language" value={language} />
      {recordId !== undefined && <input type="hidden" name="record_id" value={recordId} />}
      {editedVersion !== undefined && (
        <>
          <input type="hidden" name="version" value={editedVersion} />
          <input
            type="hidden"
            name="original"
            value={result?.values.original ?? String(new URLSearchParams(values))}
          />
        </>
      )}
      {children}
    </CheckedForm>
  );
}

/** The end of a form: what went wrong, if anything, and its button. */
export function SaveButton({
  children,
  look = "primary",
}: {
  children?: ReactNode;
  look?: "primary" | "secondary";
}): ReactNode {
  const { save } = useOfficeTexts().form;
  const isBusy = useNavigation().state !== "idle";
  return (
    <>
      <FormFailure />
      <button type="submit" className={`${button[look]} ${styles.save}`} disabled={isBusy}>
        {children ?? save}
      </button>
    </>
  );
}
