import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { Calendar } from "#contract/admin/delivery-days.ts";
import type { ScheduleList, ShownSchedule } from "#contract/admin/schedules.ts";
import { PROVINCES } from "#domain/cuba/provinces.ts";
import { PICKUP_ZONE, zonesAround } from "#domain/delivery/zones.ts";
import button from "#web/ui/button.module.css";
import { TextField } from "#web/ui/forms/fields.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { dayPath, getCalendar } from "../../days/api.ts";
import { useDayNames } from "../../days/day-names.ts";
import { useDayTexts } from "../../days/texts.ts";
import { useAdminTexts } from "../../texts/admin-texts.ts";
import { reloadAfterConflict } from "../../ui/admin-action.ts";
import { AmountField } from "../../ui/admin-fields.tsx";
import { AdminForm, SaveButton } from "../../ui/admin-form.tsx";
import { adminLoader } from "../../ui/admin-loader.ts";
import ui from "../../ui/admin-ui.module.css";
import { FoldOut } from "../../ui/fold-out.tsx";
import { LinkRow } from "../../ui/row-parts.tsx";
import { ScreenHead } from "../../ui/screen-head.tsx";
import { TaskDialog, TaskLink } from "../../ui/task-dialog.tsx";
import { scheduleAction, scheduleValues } from "./action.ts";
import { getSchedule, getSchedules, schedulePath } from "./api.ts";
import { DayFields } from "./day-fields.tsx";
import { useSummary } from "./summary.ts";
import { useScheduleTexts } from "./texts.ts";

interface ScheduleData {
  schedule: ShownSchedule;
  all: ScheduleList;
  calendar: Calendar;
}

type Province = (typeof PROVINCES)[number];

const load = adminLoader(async (api, { params: { code = "" } }): Promise<ScheduleData> => {
  const [own, all, calendar] = await Promise.all([
    getSchedule(api, code),
    getSchedules(api),
    getCalendar(api),
  ]);
  return { schedule: own.data, all, calendar: calendar.data };
});

export {
  load as loader,
  load as clientLoader,
  reloadAfterConflict as shouldRevalidate,
  scheduleAction as action,
  scheduleAction as clientAction,
};

/** Orders keep the day that they were promised, whatever becomes of the schedule. Said by the button, where a save leaves the screen. */
function StrandedOrders(): ReactNode {
  const o = useScheduleTexts();
  const { orders } = useDayTexts();
  const { schedule, calendar } = useLoaderData<ScheduleData>();
  const names = useDayNames(calendar.today);
  // Orders count under the schedule that holds now, which may be a wider zone's.
  const around = schedule.source === "own" ? [schedule.code] : zonesAround(schedule.code);
  const stranded = calendar.days.flatMap(({ day, zones }) => {
    const zone = zones.find(({ code, is_served }) => !is_served && around.includes(code));
    return day >= calendar.today && zone?.open_orders ? { day, count: zone.open_orders } : [];
  });
  if (stranded.length === 0) return null;
  return (
    <Notice tone="info">
      {o.stranded}
      <ul>
        {stranded.map(({ day, count }) => (
          <li key={day}>
            <Link className={button.quiet} to={dayPath(day)}>
              {`${names.long(day)}: ${orders(count)}`}
            </Link>
          </li>
        ))}
      </ul>
    </Notice>
  );
}

function RemoveTask({ wider }: { wider: ShownSchedule | undefined }): ReactNode {
  const o = useScheduleTexts();
  const summaryOf = useSummary(useLoaderData<ScheduleData>().all.currency);
  const title = wider ? o.inherit(wider.name) : o.remove;
  return (
    <>
      <p>
        <TaskLink task="remove" look="quiet">
          {title}
        </TaskLink>
      </p>
      <TaskDialog task="remove" title={title} isQuestion>
        <p>{wider ? o.inheritQuestion(summaryOf(wider)) : o.removeQuestion}</p>
      </TaskDialog>
    </>
  );
}

function Municipalities({ province }: { province: Province }): ReactNode {
  const o = useScheduleTexts();
  const { all } = useLoaderData<ScheduleData>();
  const summaryOf = useSummary(all.currency);
  return (
    <FoldOut title={o.municipalities}>
      <ul className={ui.rows}>
        {province.municipalities.map(({ code, name }) => {
          const own = all.data.find((schedule) => schedule.code === code);
          const text = own ? summaryOf(own) : o.sameAs(province.name);
          return <LinkRow key={code} to={schedulePath(code)} icon="pin" title={name} text={text} />;
        })}
      </ul>
    </FoldOut>
  );
}

export default function ScheduleScreen(): ReactNode {
  const o = useScheduleTexts();
  const { sections } = useAdminTexts();
  const { schedule, all, calendar } = useLoaderData<ScheduleData>();
  const { code, name, source, version } = schedule;
  const province = PROVINCES.find((each) => code.startsWith(each.code));
  const isProvince = province?.code === code;
  const wider = isProvince ? undefined : all.data.find((each) => each.code === province?.code);
  const isPickup = code === PICKUP_ZONE;
  const threshold = { currency: all.currency, hint: o.thresholdHint, required: false };
  const back = province
    ? { to: `/admin/zones/${province.code}`, label: province.name }
    : { to: "/admin/zones", label: sections.zones };
  return (
    <>
      <ScreenHead title={o.title(name)} back={back} />
      {source === "province" && wider && <Notice tone="info">{o.inherits(wider.name)}</Notice>}
      <div className={ui.columns} key={code}>
        <div className="panel">
          <AdminForm intent="schedule" values={scheduleValues(schedule)} version={version}>
            <DayFields today={calendar.today} isPickup={isPickup} />
            <TextField
              name="capacity"
              label={o.capacity}
              hint={isProvince ? o.sharedCapacity : o.capacityHint}
              inputMode="numeric"
              autoComplete="off"
              required={false}
            />
            <AmountField name="minimum_order" label={o.minimum} {...threshold} />
            {!isPickup && <AmountField name="free_from" label={o.freeFrom} {...threshold} />}
            <StrandedOrders />
            <SaveButton />
          </AdminForm>
        </div>
        <div className="stack">
          {province && isProvince && <Municipalities province={province} />}
          {source === "own" && <RemoveTask wider={wider} />}
        </div>
      </div>
    </>
  );
}
