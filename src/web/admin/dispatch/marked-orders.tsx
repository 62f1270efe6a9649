import type { ReactNode } from "react";
import { useNavigation } from "react-router";
import type { Courier } from "#contract/admin/orders.ts";
import button from "#web/ui/button.module.css";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { CourierField } from "../orders/courier-field.tsx";
import { useOrderTexts } from "../orders/texts.ts";
import { TickFailure } from "../orders/tick-failure.tsx";
import { AdminForm } from "../ui/admin-form.tsx";
import ui from "../ui/admin-ui.module.css";
import styles from "./dispatch.module.css";
import { useDispatchTexts } from "./texts.ts";

function markAll(form: HTMLFormElement | null): void {
  for (const field of form?.elements ?? []) {
    if (field instanceof HTMLInputElement && field.type === "checkbox" && !field.checked) field.click();
  }
}

export function MarkedOrders({
  couriers,
  sheetField,
}: {
  couriers: Courier[];
  sheetField: ReactNode;
}): ReactNode {
  const o = useDispatchTexts();
  const t = useOrderTexts();
  const isHydrated = useHydrated();
  const isBusy = useNavigation().state !== "idle";
  return (
    <AdminForm intent="marked" keepsDraft={false} className={`panel stack ${ui.screenOnly}`}>
      <h2>{o.marked}</h2>
      {sheetField}
      <div className={styles.marked}>
        {couriers.length > 0 && (
          <>
            <CourierField couriers={couriers} />
            <button type="submit" className={button.primary} disabled={isBusy}>
              {t.courier.assign}
            </button>
          </>
        )}
        <button type="submit" name="print" value="slips" className={button.secondary} disabled={isBusy}>
          {o.slips}
        </button>
        {isHydrated && (
          <button
            type="button"
            className={button.quiet}
            onClick={({ currentTarget }) => markAll(currentTarget.form)}
          >
            {o.markAll}
          </button>
        )}
      </div>
      <TickFailure intent="marked" />
    </AdminForm>
  );
}
