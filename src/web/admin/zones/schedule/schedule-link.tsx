import type { ReactNode } from "react";
import type { ScheduleList } from "#contract/admin/schedules.ts";
import { PICKUP_ZONE } from "#domain/delivery/zones.ts";
import ui from "../../ui/admin-ui.module.css";
import { LinkRow } from "../../ui/row-parts.tsx";
import { schedulePath } from "./api.ts";
import { useSummary } from "./summary.ts";
import { useScheduleTexts } from "./texts.ts";

/** All that a shop without days sees of them. */
export function ScheduleLink({ code, schedules }: { code: string; schedules: ScheduleList }): ReactNode {
  const o = useScheduleTexts();
  const summaryOf = useSummary(schedules.currency);
  const own = schedules.data.find((schedule) => schedule.code === code);
  const inside = schedules.data.filter((schedule) => schedule !== own && schedule.code.startsWith(code));
  return (
    <ul className={ui.rows}>
      <LinkRow
        to={schedulePath(code)}
        icon="calendar"
        title={code === PICKUP_ZONE ? o.pickupLink : o.link}
        text={own ? summaryOf(own) : inside.length > 0 ? o.noDays : o.unset}
      />
      {inside.map((each) => (
        <LinkRow
          key={each.code}
          to={schedulePath(each.code)}
          icon="pin"
          title={each.name}
          text={summaryOf(each)}
        />
      ))}
    </ul>
  );
}
