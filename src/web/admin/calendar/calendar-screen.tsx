import type { ReactNode } from "react";
import { Form, redirect, useLoaderData } from "react-router";
import type { Calendar, CalendarDay } from "#contract/admin/delivery-days.ts";
import button from "#web/ui/button.module.css";
import { TextField } from "#web/ui/forms/fields.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { DAYS, dayPath, getCalendar } from "../days/api.ts";
import { useDayNames } from "../days/day-names.ts";
import { useDayTexts } from "../days/texts.ts";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { useAdmin } from "../ui/admin-data.ts";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import { readDay } from "../ui/list-parts.tsx";
import { ScreenHead } from "../ui/screen-head.tsx";
import styles from "./calendar.module.css";
import { ZoneLoads } from "./zone-loads.tsx";

const load = adminLoader(async (api, { query }): Promise<Calendar> => {
  const day = readDay(query, "day");
  if (day) throw redirect(dayPath(day));
  return (await getCalendar(api)).data;
});

export { load as loader, load as clientLoader };

function DayRow({ day, open_orders, zones, closed, today }: CalendarDay & { today: string }): ReactNode {
  const o = useDayTexts().calendar;
  const names = useDayNames(today);
  const isAllClosed = closed.some(({ code }) => code === "all");
  // A zone that has its own line says there that it is closed.
  const unlisted = closed.filter(({ code }) => !zones.some((zone) => zone.code === code));
  return (
    <Link className={ui.row} to={dayPath(day)}>
      <span className={`${ui.grow} ${styles.day}`}>
        <span>
          <b>{names.long(day)}</b> {isAllClosed && <span className={ui.warning}>{o.closed}</span>}
          {day < today && <span className={ui.warning}>{o.left(open_orders)}</span>}
        </span>{" "}
        <ZoneLoads zones={zones} />
        {!isAllClosed && unlisted.length > 0 && (
          <span className="muted"> {o.closedFor(unlisted.map(({ name }) => name).join(", "))}</span>
        )}
      </span>
      <Icon name="right" size={16} />
    </Link>
  );
}

function Days({ title, days, today }: Calendar & { title: string }): ReactNode {
  if (days.length === 0) return null;
  return (
    <section className="stack">
      <h2>{title}</h2>
      <ul className={ui.rows}>
        {days.map((day) => (
          <li key={day.day}>
            <DayRow {...day} today={today} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function CalendarScreen(): ReactNode {
  const o = useDayTexts().calendar;
  const { sections } = useAdminTexts();
  const { role } = useAdmin().user;
  const { today, days } = useLoaderData<Calendar>();
  return (
    <div className={`stack ${styles.narrow}`}>
      <ScreenHead title={sections.days}>
        {role === "owner" && (
          <Link className={button.quiet} to="/admin/zones">
            {o.schedules}
          </Link>
        )}
      </ScreenHead>
      {!days.some(({ zones }) => zones.some(({ is_served }) => is_served)) && (
        <Notice tone="info">{o.noSchedule}</Notice>
      )}
      <Days title={o.overdue} today={today} days={days.filter(({ day }) => day < today)} />
      <Days title={o.coming} today={today} days={days.filter(({ day }) => day >= today)} />
      <Form action={DAYS} className={ui.search}>
        <TextField name="day" type="date" label={o.otherDate} min={today} max="2199-12-31" />
        <button type="submit" className={button.secondary}>
          {o.see}
        </button>
      </Form>
    </div>
  );
}
