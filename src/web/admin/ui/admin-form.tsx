import { type ComponentProps, type ReactNode, useMemo } from "react";
import { useActionData, useLocation, useNavigation } from "react-router";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure } from "#web/ui/forms/checked-form.tsx";
import type { FormResult, FormValues } from "#web/ui/forms/form-result.ts";
import { useAdminTexts, useLanguage } from "../texts/admin-texts.ts";
import styles from "./admin-ui.module.css";
import { draftId, formId } from "./drafts.ts";
import { EditsContext } from "./form-edits.ts";
import { useEdits } from "./use-edits.ts";

/** A screen has several forms and one answer, which belongs to the form that was sent. */
export function useResultOf(intent: string, recordId?: string | number): FormResult | undefined {
  const result = useActionData<FormResult>();
  const isOwn = result?.values.intent === intent && result.values.record_id === recordId?.toString();
  return isOwn ? result : undefined;
}

export interface AdminFormProps
  extends Omit<
    ComponentProps<typeof CheckedForm>,
    "id" | "result" | "defaults" | "draft" | "onSent" | "onChange"
  > {
  /** The form's key in the screen's `adminAction`. */
  intent: string;
  /** Posted as `record_id`. Tells apart the forms of a list's rows. */
  recordId?: string | number;
  /** What the fields start with. */
  values?: FormValues;
  /** Of the record that it edits. See `orMerge`. */
  version?: string;
  /** False where the fields are a passing choice, such as which rows to act on. */
  keepsDraft?: boolean;
}

/** Keeps what is typed until it is saved or discarded (`useEdits`). Sending the form twice counts once. */
export function AdminForm(props: AdminFormProps): ReactNode {
  const draft = draftId(useLocation().pathname, formId(props.intent, props.recordId));
  return <FormOfRecord key={draft} draft={draft} {...props} />;
}

function FormOfRecord({
  draft,
  intent,
  recordId,
  values = {},
  version,
  keepsDraft = true,
  children,
  ...form
}: AdminFormProps & { draft: string }): ReactNode {
  const language = useLanguage();
  const id = formId(intent, recordId);
  const result = useResultOf(intent, recordId);
  const loaded = { version, original: values };
  const edits = useEdits({ formId: id, draftId: keepsDraft ? draft : undefined, loaded, result });
  // An answer's values are older than what was typed while it was on its way.
  const refusal = useMemo(() => result && { ...result, values: {} }, [result]);
  return (
    <CheckedForm
      key={edits.drawing}
      id={id}
      draft={false}
      className="stack"
      result={result === edits.discarded ? undefined : refusal}
      defaults={edits.start}
      replace
      preventScrollReset
      data-draft-id={draft}
      data-edited={edits.isEdited || undefined}
      onChange={edits.noteEdit}
      onSent={edits.noteSent}
      {...form}
    >
      <input type="hidden" name="intent" value={intent} />
      <input type="hidden" name="language" value={language} />
      <input type="hidden" name="request_key" value={edits.requestKey} suppressHydrationWarning />
      {recordId !== undefined && <input type="hidden" name="record_id" value={recordId} />}
      {edits.version !== undefined && (
        <>
          <input type="hidden" name="version" value={edits.version} />
          <input type="hidden" name="original" value={String(new URLSearchParams(edits.original))} />
        </>
      )}
      <EditsContext value={edits}>{children}</EditsContext>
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
  const { save } = useAdminTexts().form;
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
