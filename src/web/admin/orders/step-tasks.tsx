import type { ReactNode } from "react";
import { useActionData } from "react-router";
import { ORDER_STATE_NAMES, type OrderState } from "#domain/orders/order-states.ts";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { Notice } from "#web/ui/notice.tsx";
import { useLanguage } from "../texts/admin-texts.ts";
import { AdminForm, SaveButton } from "../ui/admin-form.tsx";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import { stepKey } from "./step-key.ts";
import { useOrderTexts } from "./texts.ts";
import { useMailNote } from "./use-mail-note.ts";

/** The questions about an order's state that its screen and the deliveries sheet share. */

export interface Standing {
  id: number;
  reference: string;
  state: OrderState;
  historyLength: number;
  previous: OrderState | null;
  /** The order's people are to be erased, so they get no mail, and delivery is final. */
  isErasing: boolean;
  hasEmail?: boolean;
  /** The names of the lines that are still estimates. */
  unweighed: string[];
}

interface Props {
  order: Standing;
  /** More for the dialog's form. */
  children?: ReactNode;
}

export function unweighedIn(lines: { name: string; is_estimate?: boolean }[]): string[] {
  return lines.filter(({ is_estimate }) => is_estimate).map(({ name }) => name);
}

export function NotWeighedNotice({ order }: Props): ReactNode {
  const o = useOrderTexts().order;
  if (order.unweighed.length === 0) return null;
  return <Notice tone="info">{`${o.notWeighed(order.unweighed)} ${o.estimateIsCharged}`}</Notice>;
}

/** A step forward takes one tap, unless it would send out goods that nobody has weighed. */
export function AdvanceTask({
  order,
  to,
  look,
  label,
  children,
}: Props & {
  to: "confirmed" | "preparing" | "out_for_delivery";
  look: "primary" | "secondary";
  label?: string;
}): ReactNode {
  const o = useOrderTexts().order;
  const recordId = stepKey(order);
  const fields = (
    <>
      <input type="hidden" name="state" value={to} />
      {children}
    </>
  );
  if (to !== "out_for_delivery" || order.unweighed.length === 0)
    return (
      <AdminForm intent="advance" recordId={recordId}>
        {fields}
        <SaveButton look={look}>{label ?? o.moveTo[to]}</SaveButton>
      </AdminForm>
    );
  return (
    <>
      <TaskLink task="advance" recordId={recordId} look="secondary">
        {o.moveTo[to]}
      </TaskLink>
      <TaskDialog
        task="advance"
        recordId={recordId}
        title={o.moveTo[to]}
        submitLabel={o.sendUnweighed}
        keepLabel={o.notYet}
      >
        {fields}
        <NotWeighedNotice order={order} />
      </TaskDialog>
    </>
  );
}

export function DeliverDialog({ order, children }: Props): ReactNode {
  const o = useOrderTexts().order;
  const mailNote = useMailNote(order.isErasing, order.hasEmail);
  return (
    <TaskDialog
      task="deliver"
      recordId={stepKey(order)}
      title={o.moveTo.delivered}
      keepLabel={o.notYet}
      hasFile
    >
      <p>{`${o.deliverQuestion(order.reference)} ${order.isErasing ? o.deliveryIsFinal : mailNote}`}</p>
      <NotWeighedNotice order={order} />
      {children}
    </TaskDialog>
  );
}

export function StepBackTask({ order, children }: Props): ReactNode {
  const o = useOrderTexts().order;
  const language = useLanguage();
  const mailNote = useMailNote(order.isErasing, order.hasEmail);
  const { state, previous } = order;
  if (!previous || state === "pending" || state === "cancelled") return null;
  const label = o.backTo(ORDER_STATE_NAMES[previous][language]);
  const isNews = state !== "preparing";
  return (
    <>
      <TaskLink task="back" recordId={stepKey(order)} look="quiet">
        {label}
      </TaskLink>
      <TaskDialog task="back" recordId={stepKey(order)} title={label} isQuestion>
        <p>{[o.backFrom[state](order.reference), isNews && mailNote].filter(Boolean).join(" ")}</p>
        {children}
      </TaskDialog>
    </>
  );
}

/** The refusal of a form that has left the screen, because its order has moved on or is no longer shown. */
export function OvertakenNotice({ shown }: { shown: Standing[] }): ReactNode {
  const { failure, values: { intent = "", record_id } = {} } = useActionData<FormResult>() ?? {};
  if (!failure || !["advance", "deliver", "back"].includes(intent)) return null;
  const hasItsForm = shown.some(
    (order) => record_id === stepKey(order) && (intent !== "back" || order.previous),
  );
  return hasItsForm ? null : (
    <Notice tone="error" autoFocus>
      {failure.message}
    </Notice>
  );
}
