import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { ScheduleList } from "#contract/admin/schedules.ts";
import type { Pickup, ProvinceSummary, ZoneBoard } from "#contract/admin/zones.ts";
import { PICKUP_ZONE } from "#domain/delivery/zones.ts";
import { MAX_ADDRESS_LENGTH } from "#domain/store/limits.ts";
import button from "#web/ui/button.module.css";
import { TextArea } from "#web/ui/forms/fields.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { showAmount } from "../amounts.ts";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { reloadAfterConflict } from "../ui/admin-action.ts";
import { AmountField, CheckField } from "../ui/admin-fields.tsx";
import { AdminForm, SaveButton } from "../ui/admin-form.tsx";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import { ScreenHead } from "../ui/screen-head.tsx";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import { coverageValues, isFreeEverywhere, listAction, pickupValues, ZONES } from "./actions.ts";
import { getZones } from "./api.ts";
import { getSchedules } from "./schedule/api.ts";
import { ScheduleLink } from "./schedule/schedule-link.tsx";
import { useSummary } from "./schedule/summary.ts";
import { useZoneTexts } from "./texts.ts";
import styles from "./zones.module.css";

type ZonesData = ZoneBoard & { schedules: ScheduleList };

const load = adminLoader(async (api): Promise<ZonesData> => {
  const [board, schedules] = await Promise.all([getZones(api), getSchedules(api)]);
  return { ...board, schedules };
});

export {
  listAction as action,
  listAction as clientAction,
  load as loader,
  load as clientLoader,
  reloadAfterConflict as shouldRevalidate,
};

function ProvinceRow({ province }: { province: ProvinceSummary }): ReactNode {
  const o = useZoneTexts();
  const { currency, schedules } = useLoaderData<ZonesData>();
  const summaryOf = useSummary(currency);
  const schedule = schedules.data.find(({ code }) => code === province.code);
  const { price_range: range, served_count, municipality_count } = province;
  const from = range && range.min < range.max ? `${showAmount(range.min, "")}– ` : "";
  return (
    <Link className={ui.row} to={`${ZONES}/${province.code}`}>
      <span className={ui.grow}>
        <b>{province.name}</b>
        {range && (
          <span className="muted">
            {range.max === 0 ? o.free : from + showAmount(range.max, currency)}
            {served_count < municipality_count && ` · ${o.someOf(served_count, municipality_count)}`}
          </span>
        )}
        {range && schedule && <span className="muted"> {summaryOf(schedule)}</span>}
      </span>
      {province.is_paused && <span className={ui.warning}>{o.paused}</span>}
      <Icon name="right" size={16} />
    </Link>
  );
}

function Provinces({ title, provinces }: { title: string; provinces: ProvinceSummary[] }): ReactNode {
  if (provinces.length === 0) return null;
  return (
    <section className="stack">
      <h2>{title}</h2>
      <ul className={ui.rows}>
        {provinces.map((province) => (
          <li key={province.code}>
            <ProvinceRow province={province} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function PickupPanel({ pickup }: { pickup: Pickup }): ReactNode {
  const o = useZoneTexts();
  const { schedules } = useLoaderData<ZonesData>();
  const isOn = pickup.address !== null;
  // Staff can enter a pickup while it is off, and its schedule then still holds.
  const hasSchedule = schedules.data.some(({ code }) => code === PICKUP_ZONE);
  return (
    <section className="stack">
      <h2>{o.pickup}</h2>
      <div className="panel">
        <AdminForm intent="pickup" values={pickupValues(pickup)} version={pickup.version}>
          <p className="muted">{isOn ? o.pickupOn : o.pickupOff}</p>
          <TextArea name="address" label={o.pickupAddress} maxLength={MAX_ADDRESS_LENGTH} rows={2} />
          <SaveButton look="secondary">{isOn ? undefined : o.turnOn}</SaveButton>
          {isOn && (
            <button type="submit" name="off" value="on" className={button.quiet} formNoValidate>
              {o.turnOff}
            </button>
          )}
        </AdminForm>
      </div>
      {(isOn || hasSchedule) && <ScheduleLink code={PICKUP_ZONE} schedules={schedules} />}
    </section>
  );
}

export default function ZoneList(): ReactNode {
  const o = useZoneTexts();
  const { save } = useAdminTexts().form;
  const board = useLoaderData<ZoneBoard>();
  const { data, currency } = board;
  const served = data.filter(({ served_count }) => served_count > 0);
  return (
    <>
      <ScreenHead title={o.title}>
        <TaskLink task="coverage" look="primary">
          {o.choose}
        </TaskLink>
      </ScreenHead>
      {isFreeEverywhere(board) && <Notice tone="info">{o.freeEverywhere}</Notice>}
      {served.length === 0 && <Notice tone="info">{o.nowhere}</Notice>}
      <div className={ui.columns}>
        <Provinces title={o.served} provinces={served} />
        <div className="stack">
          <PickupPanel pickup={board.pickup} />
          <Provinces title={o.unserved} provinces={data.filter(({ served_count }) => served_count === 0)} />
        </div>
      </div>
      <TaskDialog
        task="coverage"
        title={o.chooseTitle}
        submitLabel={save}
        values={coverageValues(board)}
        version={board.version}
      >
        <p className="muted">{o.chooseHint}</p>
        <div className={styles.pairs}>
          {data.map(({ code, name }) => (
            <CheckField key={code} name={`provinces.${code}`} label={name} />
          ))}
        </div>
        <AmountField
          name="price"
          label={o.commonPrice}
          currency={currency}
          hint={o.commonPriceHint}
          required={false}
        />
      </TaskDialog>
    </>
  );
}
