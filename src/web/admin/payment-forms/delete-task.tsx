import type { ReactNode } from "react";
import type { ListedPaymentForm } from "#contract/admin/payment-forms.ts";
import { inLanguage } from "#domain/text/language.ts";
import { useLanguage } from "../texts/admin-texts.ts";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import { useFormTexts } from "./texts.ts";

/** Asks before deleting a form. One that has orders can only be switched off, which it offers instead. */
export function DeleteTask({
  form,
  isOnlyOffered,
}: {
  form: ListedPaymentForm;
  isOnlyOffered: boolean;
}): ReactNode {
  const o = useFormTexts();
  const name = inLanguage(form.name, useLanguage());
  if (form.is_used && !form.is_active) return <p className="muted">{o.inUse}</p>;
  const task = form.is_used ? "switchOff" : "delete";
  const label = form.is_used ? o.switchOff : o.delete;
  return (
    <div>
      {form.is_used && <p className="muted">{`${o.inUse} ${o.switchOffInstead}`}</p>}
      <TaskLink task={task} look="quiet">
        {label}
      </TaskLink>
      <TaskDialog task={task} title={label} isQuestion>
        <p>{form.is_used ? o.switchOffQuestion(name) : o.deleteQuestion(name)}</p>
        {isOnlyOffered && <p>{o.onlyOffered}</p>}
      </TaskDialog>
    </div>
  );
}
