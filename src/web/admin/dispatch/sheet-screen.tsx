import type { ReactNode } from "react";
import { useLoaderData, useNavigation } from "react-router";
import type { DeliverySheet } from "#contract/admin/dispatch.ts";
import type { Courier } from "#contract/admin/orders.ts";
import { withQuery } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { showAmounts } from "../amounts.ts";
import { CourierField } from "../orders/courier-field.tsx";
import { PrintButton } from "../orders/print-button.tsx";
import { OvertakenNotice } from "../orders/step-tasks.tsx";
import { useOrderTexts } from "../orders/texts.ts";
import { TickFailure } from "../orders/tick-failure.tsx";
import { reloadAfterConflict } from "../ui/admin-action.ts";
import { useAdmin } from "../ui/admin-data.ts";
import { AdminForm } from "../ui/admin-form.tsx";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import { Chips } from "../ui/chips.tsx";
import { StaleMark, useLive, useSettling } from "../ui/live.tsx";
import { ScreenHead } from "../ui/screen-head.tsx";
import { getSheet } from "./api.ts";
import { DeliveryCard, standingOf } from "./delivery-card.tsx";
import styles from "./dispatch.module.css";
import { dispatchAction } from "./sheet-action.ts";
import { useDispatchTexts } from "./texts.ts";

interface SheetData extends DeliverySheet {
  /** Whose sheet was asked for: a courier's id, or "none". */
  whose: string | undefined;
}

const load = adminLoader(async (api, { query }): Promise<SheetData> => {
  const whose = /^(none|[1-9]\d{0,8})$/.exec(query.get("courier") ?? "")?.[0];
  return { ...(await getSheet(api, whose)).data, whose };
});

export {
  dispatchAction as action,
  dispatchAction as clientAction,
  load as loader,
  load as clientLoader,
  reloadAfterConflict as shouldRevalidate,
};

function markAll(form: HTMLFormElement | null): void {
  for (const field of form?.elements ?? []) {
    if (field instanceof HTMLInputElement && field.type === "checkbox" && !field.checked) field.click();
  }
}

function MarkedOrders({ couriers, sheetField }: { couriers: Courier[]; sheetField: ReactNode }): ReactNode {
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

export default function SheetScreen(): ReactNode {
  const o = useDispatchTexts();
  const t = useOrderTexts();
  const { collect } = t.order;
  const loaded = useLoaderData<SheetData>();
  const { whose } = loaded;
  const { couriers, municipalities, ...sheet } = useLive<DeliverySheet>(
    loaded,
    async (api) => (await getSheet(api, whose)).data,
  );
  const { user } = useAdmin();
  const isStaff = user.role !== "courier";
  const shown = municipalities.flatMap(({ deliveries }) => deliveries);
  const settling = useSettling(shown.map(({ id }) => String(id)));
  // Change can be given in a currency in which nothing was taken.
  const lent = sheet.collected_today.flatMap(({ amount, currency }) =>
    amount < 0 ? { amount: -amount, currency } : [],
  );
  const sheetField = <input type="hidden" name="sheet" value={whose ?? ""} />;
  const views = [
    { courier: undefined, text: o.everyone },
    { courier: "none", text: t.courier.nobody },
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
      <StaleMark />
      <OvertakenNotice shown={shown.map(standingOf)} />
      {couriers.length + sheet.former_couriers.length > 0 && (
        <Chips
          label={t.courier.label}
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
            <dd className={styles.collect}>
              {showAmounts(sums.filter(({ amount }) => amount > 0)) || o.none}
            </dd>
          </div>
        ))}
      </dl>
      {lent.length > 0 && <Notice tone="info">{o.changeLent(showAmounts(lent))}</Notice>}
      {sheet.total > shown.length && <Notice tone="info">{o.partial(shown.length, sheet.total)}</Notice>}
      {shown.length === 0 && (
        <EmptyState icon="truck" title={o.emptyTitle} text={isStaff ? o.empty : o.emptyOwn} />
      )}
      {isStaff && shown.some(({ status }) => !status.final) && (
        <MarkedOrders couriers={couriers} sheetField={sheetField} />
      )}
      {municipalities.map(({ name, deliveries, to_collect }) => (
        <section key={name} className={`stack ${settling}`}>
          <div className={`${ui.head} ${styles.place}`}>
            <h2>{name}</h2>
            {to_collect.length > 0 && <p className="muted">{`${collect}: ${showAmounts(to_collect)}`}</p>}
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
