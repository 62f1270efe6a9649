import type { ReactNode } from "react";
import { data, useLoaderData, useSearchParams } from "react-router";
import type { DayZone } from "#contract/admin/day-planning.ts";
import type { Calendar } from "#contract/admin/delivery-days.ts";
import type { AdminOrder } from "#contract/admin/orders.ts";
import type { Page } from "#contract/envelopes.ts";
import { MAX_SLIPS } from "#domain/store/limits.ts";
import { type ApiClient, withQuery } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { FormFailure } from "#web/ui/forms/checked-form.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { DAYS, getCalendar, getZonesOfDay, ordersOfDayPath, toPackPath } from "../days/api.ts";
import { useDayNames } from "../days/day-names.ts";
import { useDayTexts } from "../days/texts.ts";
import { getSlips } from "../orders/api.ts";
import { BuyersToTell } from "../orders/buyers-to-tell.tsx";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { reloadAfterConflict } from "../ui/admin-action.ts";
import { AdminForm } from "../ui/admin-form.tsx";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import { readDay } from "../ui/list-parts.tsx";
import { LinkRow } from "../ui/row-parts.tsx";
import { ScreenHead } from "../ui/screen-head.tsx";
import { TaskLink } from "../ui/task-dialog.tsx";
import styles from "./calendar.module.css";
import { dayAction } from "./day-action.ts";
import { CloseDialog, MoveDialog } from "./day-tasks.tsx";
import { ZoneLoads } from "./zone-loads.tsx";

interface DayData {
  day: string;
  calendar: Calendar;
  zones: DayZone[];
  untold: AdminOrder[];
}

/** Of any day: a move leaves its orders on several. Those past the first page show as these are told. */
async function getUntold(api: ApiClient): Promise<AdminOrder[]> {
  const query = { attention: "untold_move", per_page: MAX_SLIPS };
  const found = await api.get<{ data: Page<{ id: number }> }>("/api/admin/orders", query);
  const ids = found.data.data.map(({ id }) => id);
  return ids.length > 0 ? (await getSlips(api, ids.join())).data : [];
}

const load = adminLoader(async (api, { params }): Promise<DayData> => {
  const day = readDay(new URLSearchParams({ day: params.day ?? "" }), "day");
  if (!day) throw data(null, { status: 404 });
  const [calendar, zones, untold] = await Promise.all([
    getCalendar(api),
    getZonesOfDay(api, day),
    getUntold(api),
  ]);
  return { day, calendar: calendar.data, zones: zones.data, untold };
});

export {
  dayAction as action,
  dayAction as clientAction,
  load as loader,
  load as clientLoader,
  reloadAfterConflict as shouldRevalidate,
};

function Closure({ zone: { code, name, open_orders } }: { zone: DayZone }): ReactNode {
  const o = useDayTexts();
  return (
    <AdminForm intent="reopen" recordId={code}>
      <div className={ui.row}>
        <span className={ui.grow}>
          <b>{o.calendar.closedFor(name)}</b>{" "}
          {open_orders > 0 && <span className={styles.alert}>{o.day.stillHolds(open_orders)}</span>}
        </span>
        <button type="submit" className={button.secondary} aria-label={`${o.day.reopen}: ${name}`}>
          {o.day.reopen}
        </button>
      </div>
      <FormFailure />
    </AdminForm>
  );
}

export default function DayScreen(): ReactNode {
  const o = useDayTexts();
  const { sections } = useAdminTexts();
  const { day, calendar, zones, untold } = useLoaderData<DayData>();
  const names = useDayNames(calendar.today);
  const [params] = useSearchParams();
  const moved = /^\d{1,6}$/.exec(params.get("moved") ?? "")?.[0];
  const shown = calendar.days.find((each) => each.day === day);
  const closures = zones.filter(({ code }) => shown?.closed.some((zone) => zone.code === code));
  const open = shown?.open_orders ?? 0;
  const isPast = day < calendar.today;
  const canClose = !isPast && zones.some(({ is_closed }) => !is_closed);
  return (
    <div className={`stack ${styles.narrow}`}>
      <ScreenHead title={names.long(day)} back={{ to: DAYS, label: sections.days }} />
      {moved && (
        <Notice tone="success">
          {o.day.moved(Number(moved))} {moved !== "0" && untold.length === 0 && o.day.allTold}
        </Notice>
      )}
      <BuyersToTell orders={untold} />
      {isPast && open > 0 && <Notice tone="info">{o.day.past}</Notice>}
      {closures.length > 0 && (
        <ul className={ui.rows}>
          {closures.map((zone) => (
            <li key={zone.code}>
              <Closure zone={zone} />
            </li>
          ))}
        </ul>
      )}
      {shown && (
        <section className="panel stack">
          <h2>{o.day.places}</h2>
          <div className={styles.day}>
            <ZoneLoads zones={shown.zones} />
          </div>
        </section>
      )}
      <ul className={ui.rows}>
        <LinkRow to={toPackPath(day)} icon="box" title={o.toPack.title} />
        <LinkRow to={withQuery("/admin/deliveries", { day })} icon="truck" title={o.day.deliveries} />
        <LinkRow to={ordersOfDayPath(day)} icon="bag" title={o.day.seeOrders} text={o.calendar.left(open)} />
      </ul>
      <div className={`${ui.actions} ${styles.tasks}`}>
        {open > 0 && (
          <TaskLink task="move" look="secondary">
            {o.day.move}
          </TaskLink>
        )}
        {canClose && (
          <TaskLink task="close" look="secondary">
            {o.day.close}
          </TaskLink>
        )}
      </div>
      <CloseDialog zones={zones} />
      <MoveDialog {...{ day, zones, calendar }} />
    </div>
  );
}
