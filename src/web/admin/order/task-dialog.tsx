import type { ReactNode } from "react";
import { Link, useActionData, useLocation, useNavigate, useNavigation, useSearchParams } from "react-router";
import button from "#web/ui/button.module.css";
import { Dialog } from "#web/ui/dialog.tsx";
import { CheckedForm, FormFailure } from "#web/ui/forms/checked-form.tsx";
import type { FormResult, FormValues } from "#web/ui/forms/form-result.ts";
import { IN_PLACE } from "#web/ui/in-place.ts";

/** What is done in a dialog. The address names the open one, so that it opens without scripts too. */
export type Task = "payment" | "refund" | "cancel" | "dismiss";

interface LinkProps {
  /** None closes the dialog. */
  task?: Task;
  look: "primary" | "secondary" | "quiet";
  children: ReactNode;
}

export function TaskLink({ task, look, children }: LinkProps): ReactNode {
  const { pathname } = useLocation();
  return (
    <Link className={button[look]} to={task ? `?task=${task}` : pathname} {...IN_PLACE}>
      {children}
    </Link>
  );
}

/** The screen has several forms and one answer, which belongs to the form that was sent. */
export function useResultOf(intent: Task | "advance"): FormResult | undefined {
  const result = useActionData<FormResult>();
  return result?.values.intent === intent ? result : undefined;
}

interface Props {
  task: Task;
  title: string;
  submitLabel?: string;
  /** Makes it a question, whose safe answer has this label and comes first. */
  keepLabel?: string;
  defaults?: FormValues;
  children: ReactNode;
}

export function TaskDialog({
  task,
  title,
  submitLabel = title,
  keepLabel,
  defaults,
  children,
}: Props): ReactNode {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const [params] = useSearchParams();
  const result = useResultOf(task);
  const isBusy = useNavigation().state !== "idle";
  if (params.get("task") !== task) return null;
  return (
    <Dialog title={title} closePath={pathname} onClose={() => navigate(pathname, IN_PLACE)}>
      <CheckedForm id={task} className="stack" result={result} defaults={defaults} replace preventScrollReset>
        <input type="hidden" name="intent" value={task} />
        {children}
        <FormFailure />
        {keepLabel && <TaskLink look="primary">{keepLabel}</TaskLink>}
        <button type="submit" className={keepLabel ? button.secondary : button.primary} disabled={isBusy}>
          {submitLabel}
        </button>
      </CheckedForm>
    </Dialog>
  );
}
