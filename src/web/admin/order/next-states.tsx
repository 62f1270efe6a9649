import type { ReactNode } from "react";
import { useNavigation } from "react-router";
import type { AdminOrder } from "#contract/admin-orders.ts";
import { NEXT_STATES } from "#domain/order-states.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure } from "#web/ui/forms/checked-form.tsx";
import { useMailNote, useOrderTexts } from "../orders/texts.ts";
import { useResultOf } from "../ui/office-form.tsx";
import ui from "../ui/office-ui.module.css";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import styles from "./order-screen.module.css";

export function NextStates({ order }: { order: AdminOrder }): ReactNode {
  const t = useTexts().order;
  const o = useOrderTexts().order;
  const mailNote = useMailNote();
  const result = useResultOf("advance");
  const isBusy = useNavigation().state !== "idle";
  const next = NEXT_STATES[order.status.code];
  const forward = next.filter((to) => to !== "cancelled" && to !== "pending");
  // A transfer that waits to be confirmed comes before any of these.
  const suggested = order.reported_transfer ? undefined : forward[0];
  return (
    <>
      {(next.length > 0 || result) && (
        <CheckedForm
          id="advance"
          className={`stack ${ui.screenOnly}`}
          result={result}
          replace
          preventScrollReset
        >
          <input type="hidden" name="intent" value="advance" />
          <FormFailure />
          <div className={styles.actions}>
            {forward.map((to) => (
              <button
                key={to}
                type="submit"
                name="state"
                value={to}
                className={to === suggested ? button.primary : button.secondary}
                disabled={isBusy}
              >
                {o.moveTo[to]}
              </button>
            ))}
            {next.includes("cancelled") && (
              <TaskLink task="cancel" look="quiet">
                {t.cancel}
              </TaskLink>
            )}
          </div>
        </CheckedForm>
      )}
      <TaskDialog task="cancel" title={t.cancel} keepLabel={t.keep}>
        <p>{`${o.cancelQuestion} ${mailNote}`}</p>
      </TaskDialog>
    </>
  );
}
