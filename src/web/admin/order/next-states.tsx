import type { ReactNode } from "react";
import { useNavigation } from "react-router";
import { NEXT_STATES, type OrderState } from "#domain/order-states.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure } from "#web/ui/forms/checked-form.tsx";
import { useOfficeTexts } from "../texts/office-texts.ts";
import styles from "./order-screen.module.css";
import { TaskDialog, TaskLink, useResultOf } from "./task-dialog.tsx";

export function NextStates({ state }: { state: OrderState }): ReactNode {
  const t = useTexts().order;
  const o = useOfficeTexts().order;
  const result = useResultOf("advance");
  const isBusy = useNavigation().state !== "idle";
  const next = NEXT_STATES[state];
  const forward = next.filter((to) => to !== "cancelled" && to !== "pending");
  return (
    <>
      {(next.length > 0 || result) && (
        <CheckedForm
          id="advance"
          className={`stack ${styles.screenOnly}`}
          result={result}
          replace
          preventScrollReset
        >
          <input type="hidden" name="intent" value="advance" />
          <FormFailure />
          <div className={styles.actions}>
            {forward.map((to, position) => (
              <button
                key={to}
                type="submit"
                name="state"
                value={to}
                className={position === 0 ? button.primary : button.secondary}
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
        <p>{o.cancelQuestion}</p>
      </TaskDialog>
    </>
  );
}
