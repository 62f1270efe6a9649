import { type ReactNode, useEffect } from "react";
import { type NavigateOptions, useLocation, useNavigate, useNavigation } from "react-router";
import button from "#web/ui/button.module.css";
import { Dialog } from "#web/ui/dialog.tsx";
import { IN_PLACE } from "#web/ui/in-place.ts";
import { Link } from "#web/ui/link.tsx";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { AdminForm, type AdminFormProps, SaveButton } from "./admin-form.tsx";
import { draftId, forgetDraft, formId } from "./drafts.ts";

/** A task is done in a dialog. The address names the open one, so that it opens without scripts too. */
interface Task {
  /** Also its form's intent. */
  task: string;
  /** Which row of a list it is about. */
  recordId?: string | number;
}

/** This screen's address, filters and all, with that task open. Without one, with none. */
function useTaskPath({ task, recordId }: Partial<Task> = {}): string {
  const { pathname, search } = useLocation();
  const params = new URLSearchParams(search);
  for (const name of ["task", "of", "notice"]) params.delete(name);
  if (task) params.set("task", task);
  if (recordId !== undefined) params.set("of", String(recordId));
  return String(params) ? `${pathname}?${params}` : pathname;
}

function namesTask(search: string, { task, recordId }: Task): boolean {
  const params = new URLSearchParams(search);
  return params.get("task") === task && params.get("of") === (recordId?.toString() ?? null);
}

/** Closing a dialog drops what was typed in it. Leaving the screen, or losing the connection, does not. */
function useIsOpen({ task, recordId }: Task): boolean {
  const { pathname, search } = useLocation();
  const isOpen = namesTask(search, { task, recordId });
  useEffect(() => {
    if (!isOpen) return;
    return () => {
      if (location.pathname === pathname && !namesTask(location.search, { task, recordId }))
        forgetDraft(draftId(pathname, formId(task, recordId)));
    };
  }, [isOpen, pathname, task, recordId]);
  return isOpen;
}

interface LinkProps extends Partial<Task> {
  look: "primary" | "secondary" | "quiet" | "round";
  /** For one that shows only an icon, or that repeats in each row. */
  label?: string;
  /** The id of what names its row. */
  describedBy?: string;
  children: ReactNode;
}

/** Opens a task's dialog. Without a task, it closes the open one. */
export function TaskLink({ look, label, describedBy, children, ...task }: LinkProps): ReactNode {
  return (
    <Link
      className={button[look]}
      to={useTaskPath(task)}
      aria-label={label}
      aria-describedby={describedBy}
      {...useInPlace()}
    >
      {children}
    </Link>
  );
}

interface Props extends Task, Pick<AdminFormProps, "values" | "version"> {
  title: string;
  submitLabel?: string;
  /** A question's safe answer comes first. */
  isQuestion?: boolean;
  /** Makes it a question, with its own words for the safe answer. */
  keepLabel?: string;
  /** Its form has a field for a picture. */
  hasFile?: boolean;
  /** Its children end in a `SaveButton`. */
  hasOwnButton?: boolean;
  children: ReactNode;
}

/** The dialog's form also posts `return_to`: the screen's address with the dialog closed. */
export function TaskDialog({
  task,
  title,
  submitLabel = title,
  keepLabel,
  isQuestion = keepLabel !== undefined,
  hasFile,
  hasOwnButton,
  children,
  ...form
}: Props): ReactNode {
  const { keep } = useAdminTexts().form;
  const navigate = useNavigate();
  const inPlace = useInPlace();
  const closePath = useTaskPath();
  const isOpen = useIsOpen({ task, recordId: form.recordId });
  if (!isOpen) return null;
  return (
    <Dialog title={title} closePath={closePath} onClose={() => navigate(closePath, inPlace)}>
      <AdminForm intent={task} encType={hasFile ? "multipart/form-data" : undefined} {...form}>
        <input type="hidden" name="return_to" value={closePath} />
        {children}
        {isQuestion && <TaskLink look="primary">{keepLabel ?? keep}</TaskLink>}
        {!hasOwnButton && <SaveButton look={isQuestion ? "secondary" : "primary"}>{submitLabel}</SaveButton>}
      </AdminForm>
    </Dialog>
  );
}

/** For opening or closing a dialog. That cancels the reload after a write, so it must then do the reload itself. */
export function useInPlace(): NavigateOptions {
  return { ...IN_PLACE, defaultShouldRevalidate: useNavigation().state !== "idle" };
}
