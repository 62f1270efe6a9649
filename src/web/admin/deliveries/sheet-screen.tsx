import type { ReactNode } from "react";
import { type LoaderFunctionArgs, useLoaderData, useNavigation } from "react-router";
import type { DeliverySheet, Sums } from "#contract/admin/deliveries.ts";
import type { Courier } from "#contract/admin/orders.ts";
import { apiContext, withQuery } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { showAmount } from "../amounts.ts";
import { inOffice } from "../layout/in-office.ts";
import { useOffice } from "../layout/office-data.ts";
import { PrintButton } from "../order/print-button.tsx";
import { OvertakenNotice } from "../order/step-tasks.tsx";
import { useOrderTexts } from "../orders/texts.ts";
import { TickFailure } from "../orders/tick-failure.tsx";
import { Chips } from "../ui/chips.tsx";
import { reloadAfterConflict } from "../ui/office-action.ts";
import { OfficeForm } from "../ui/office-form.tsx";
import ui from "../ui/office-ui.module.css";
import { ScreenHead } from "../ui/screen-head.tsx";
import { getSheet } from "./api.ts";
import { CourierField } from "./courier-field.tsx";
import styles from "./deliveries.module.css";
import { DeliveryCard, standingOf } from "./delivery-card.tsx";
import { manageDeliveries } from "./sheet-action.ts";
import { useDeliveryTexts } from "./texts.ts";

interface SheetData extends DeliverySheet {
  /** Whose sheet was asked for: a courier's id, or "none". */
  whose: string | undefined;
}

async function load({ request, context }: LoaderFunctionArgs): Promise<SheetData> {
  const whose = /^(none|[1-9]\d{0,8})$/.exec(new URL(request.url).searchParams.get("courier") ?? "")?.[0];
  return { ...(await inOffice(getSheet(context.get(apiContext), whose), request)).data, whose };
}

export const loader: typeof load = load;
export const clientLoader: typeof load = load;
export const action: typeof manageDeliveries = manageDeliveries;
export const clientAction: typeof manageDeliveries = manageDeliveries;

export const shouldRevalidate: typeof reloadAfterConflict = reloadAfterConflict;

const showSums = (sums: Sums): string =>
  sums.map(({ amount, currency }) => showAmount(amount, currency)).join(" + ");

function markAll(form: HTMLFormElement | null): void {
  for (const field of form?.elements ?? []) {
    if (field instanceof HTMLInputElement && field.type === "checkbox" && !field.checked) field.click();
  }
}

function MarkedOrders({ couriers, sheetField }: { couriers: Courier[]; sheetField: ReactNode }): ReactNode {
  const o = useDeliveryTexts();
  const isHydrated = useHydrated();
  const isBusy = useNavigation().state !== "idle";
  return (
    <OfficeForm intent="marked" keepsDraft={false} className={`panel stack ${ui.screenOnly}`}>
      <h2>{o.marked}</h2>
      {sheetField}
      <div className={styles.marked}>
        {couriers.length > 0 && (
          <>
            <CourierField couriers={couriers} />
            <button type="submit" className={button.primary} disabled={isBusy}>
              {o.assign}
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
    </OfficeForm>
  );
}

export default function SheetScreen(): ReactNode {
  const o = useDeliveryTexts();
  const { collect } = useOrderTexts().order;
  const { whose, couriers, municipalities, ...sheet } = useLoaderData<SheetData>();
  const { user } = useOffice();
  const isStaff = user.role !== "courier";
  const shown = municipalities.flatMap(({ deliveries }) => deliveries);
  const sheetField = <input type="hidden" name="sheet" value={whose ?? ""} />;
  const views = [
    { courier: undefined, text: o.everyone },
    { courier: "none", text: o.nobody },
    ...[...couriers, ...sheet.former_couriers].map(({ id, name }) => ({ courier: String(id), text: name })),
  ];
  const owner = isStaff ? whose && views.find(({ courier }) => courier === whose)?.text : user.name;
  return (
    <>
      <div>
        <ScreenHead title={o.title}>
          <PrintButton />
        </ScreenHead>
        <p className="muted">
          {[sheet.day.split("-").reverse().join("/"), owner].filter(Boolean).join(" · ")}
        </p>
      </div>
      <OvertakenNotice shown={shown.map(standingOf)} />
      {couriers.length + sheet.former_couriers.length > 0 && (
        <Chips
          label={o.courier}
          chips={views.map(({ courier, text }) => ({
            to: withQuery("/admin/deliveries", { courier }),
            text,
            isCurrent: courier === whose,
          }))}
        />
      )}
      <dl className={`panel ${styles.sums}`}>
        {(
          [
            [collect, sheet.to_collect],
            [o.collected, sheet.collected_today],
          ] as const
        ).map(([label, sums]) => (
          <div key={label}>
            <dt className="muted">{label}</dt>
            <dd className={styles.collect}>{showSums(sums) || o.none}</dd>
          </div>
        ))}
      </dl>
      {sheet.total > shown.length && <Notice tone="info">{o.partial(shown.length, sheet.total)}</Notice>}
      {shown.length === 0 && (
        <EmptyState icon="truck" title={o.emptyTitle} text={isStaff ? o.empty : o.emptyOwn} />
      )}
      {isStaff && shown.some(({ status }) => !status.final) && (
        <MarkedOrders couriers={couriers} sheetField={sheetField} />
      )}
      {municipalities.map(({ name, deliveries, to_collect }) => (
        <section key={name} className="stack">
          <div className={`${ui.head} ${styles.place}`}>
            <h2>{name}</h2>
            {to_collect.length > 0 && <p className="muted">{`${collect}: ${showSums(to_collect)}`}</p>}
          </div>
          <ul className={styles.deliveries}>
            {deliveries.map((delivery) => (
              <DeliveryCard key={delivery.id} {...{ delivery, sheetField, isStaff }} />
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
