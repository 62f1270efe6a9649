import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { NEXT_STATES } from "#domain/orders/order-states.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { AdminForm, SaveButton } from "../../ui/admin-form.tsx";
import ui from "../../ui/admin-ui.module.css";
import { TaskDialog, TaskLink } from "../../ui/task-dialog.tsx";
import { stepKey } from "../step-key.ts";
import { DeliverDialog, OvertakenNotice, type Standing, StepBackTask } from "../step-tasks.tsx";
import { useMailNote, useOrderTexts } from "../texts.ts";
import styles from "./order-screen.module.css";

export function NextStates({ order }: { order: AdminOrder }): ReactNode {
  const t = useTexts().order;
  const o = useOrderTexts().order;
  const mailNote = useMailNote(order.erasure_requested);
  const standing: Standing = {
    id: order.id,
    reference: order.reference,
    state: order.status.code,
    historyLength: order.history.length,
    previous: order.previous_state,
    isErasing: order.erasure_requested,
  };
  const next = NEXT_STATES[standing.state];
  const inOneTap = next.find((to) => to === "confirmed" || to === "preparing" || to === "out_for_delivery");
  // A transfer that waits to be confirmed comes before any of these steps.
  const firstLook = order.reported_transfer ? "secondary" : "primary";
  return (
    <>
      <OvertakenNotice shown={[standing]} />
      {(next.length > 0 || standing.previous) && (
        <div className={`${styles.steps} ${ui.screenOnly}`}>
          {inOneTap && (
            <AdminForm intent="advance" recordId={stepKey(standing)}>
              <input type="hidden" name="state" value={inOneTap} />
              <SaveButton look={firstLook}>{o.moveTo[inOneTap]}</SaveButton>
            </AdminForm>
          )}
          {next.includes("delivered") && (
            <>
              <TaskLink task="deliver" recordId={stepKey(standing)} look={inOneTap ? "secondary" : firstLook}>
                {o.moveTo.delivered}
              </TaskLink>
              <DeliverDialog order={standing} />
            </>
          )}
          <StepBackTask order={standing} />
          {next.includes("cancelled") && (
            <TaskLink task="cancel" look="quiet">
              {t.cancel}
            </TaskLink>
          )}
        </div>
      )}
      <TaskDialog task="cancel" title={t.cancel} keepLabel={t.keep}>
        <p>{`${o.cancelQuestion} ${mailNote}`}</p>
      </TaskDialog>
    </>
  );
}
