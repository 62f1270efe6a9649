import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { NEXT_STATES } from "#domain/orders/order-states.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { AdminIcon } from "../../ui/admin-icon.tsx";
import ui from "../../ui/admin-ui.module.css";
import { TaskDialog, TaskLink } from "../../ui/task-dialog.tsx";
import { packPath } from "../api.ts";
import { stepKey } from "../step-key.ts";
import {
  AdvanceTask,
  DeliverDialog,
  OvertakenNotice,
  type Standing,
  StepBackTask,
  unweighedIn,
} from "../step-tasks.tsx";
import { useOrderTexts } from "../texts.ts";
import { useMailNote } from "../use-mail-note.ts";
import styles from "./order-screen.module.css";
import { ProofFields } from "./proof.tsx";
import { useProofTexts } from "./proof-texts.ts";

export function standingOf(order: AdminOrder): Standing {
  return {
    id: order.id,
    reference: order.reference,
    state: order.status.code,
    historyLength: order.history.length,
    previous: order.previous_state,
    isErasing: order.erasure_requested,
    hasEmail: order.has_email,
    unweighed: unweighedIn(order.products),
  };
}

/** The step before delivery that comes next, if any does. */
export function nextStep(order: AdminOrder): "confirmed" | "preparing" | "out_for_delivery" | undefined {
  return NEXT_STATES[order.status.code].find(
    (to) => to === "confirmed" || to === "preparing" || to === "out_for_delivery",
  );
}

export function NextStates({ order }: { order: AdminOrder }): ReactNode {
  const t = useTexts().order;
  const o = useOrderTexts().order;
  const mailNote = useMailNote(order.erasure_requested, order.has_email);
  const { lostOnStepBack } = useProofTexts();
  const standing = standingOf(order);
  const next = NEXT_STATES[standing.state];
  const inOneTap = nextStep(order);
  // A transfer that waits to be confirmed comes before any of these steps.
  const firstLook = order.reported_transfer !== null ? "secondary" : "primary";
  const isToWeigh = standing.state === "preparing" && standing.unweighed.length > 0;
  return (
    <>
      <OvertakenNotice shown={[standing]} />
      {(next.length > 0 || standing.previous) && (
        <div className={`${styles.steps} ${ui.screenOnly}`}>
          {inOneTap && <AdvanceTask order={standing} to={inOneTap} look={firstLook} />}
          {next.length > 0 && (
            <Link className={button[isToWeigh ? firstLook : "secondary"]} to={packPath(order.id)}>
              <AdminIcon name="box" />
              {o.pack}
            </Link>
          )}
          {next.includes("delivered") && (
            <>
              <TaskLink task="deliver" recordId={stepKey(standing)} look={inOneTap ? "secondary" : firstLook}>
                {o.moveTo.delivered}
              </TaskLink>
              <DeliverDialog order={standing}>
                <ProofFields order={order} />
              </DeliverDialog>
            </>
          )}
          <StepBackTask order={standing}>
            {(order.received_by || order.photo) && <p>{lostOnStepBack}</p>}
          </StepBackTask>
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
