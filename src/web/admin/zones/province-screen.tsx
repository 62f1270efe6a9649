import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { ScheduleList } from "#contract/admin/schedules.ts";
import type { ProvinceZones, Zone } from "#contract/admin/zones.ts";
import { conversionOf, convertPrice, toDecimal } from "#domain/money/money.ts";
import button from "#web/ui/button.module.css";
import { FormFailure } from "#web/ui/forms/checked-form.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { showAmount } from "../amounts.ts";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { reloadAfterConflict } from "../ui/admin-action.ts";
import { AmountField } from "../ui/admin-fields.tsx";
import { AdminForm, SaveButton } from "../ui/admin-form.tsx";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import { checkValue } from "../ui/field-reader.ts";
import { ScreenHead } from "../ui/screen-head.tsx";
import { TaskDialog, TaskLink } from "../ui/task-dialog.tsx";
import { provinceAction, ZONES, zoneValues } from "./actions.ts";
import { getProvince } from "./api.ts";
import { getSchedules } from "./schedule/api.ts";
import { ScheduleLink } from "./schedule/schedule-link.tsx";
import { useZoneTexts } from "./texts.ts";
import styles from "./zones.module.css";

type ProvinceData = ProvinceZones & { schedules: ScheduleList };

const load = adminLoader(async (api, { params: { code = "" } }): Promise<ProvinceData> => {
  const [province, schedules] = await Promise.all([getProvince(api, code), getSchedules(api)]);
  return { ...province, schedules };
});

export {
  load as loader,
  load as clientLoader,
  provinceAction as action,
  provinceAction as clientAction,
  reloadAfterConflict as shouldRevalidate,
};

type Props = { zone: Zone };

/** An empty manual price shows, in grey, what is charged without it. */
function PriceFields({ zone }: Props): ReactNode {
  const o = useZoneTexts();
  const { data: province, currency, other_currencies } = useLoaderData<ProvinceZones>();
  const isProvince = zone.code === province.code;
  const base = zone.price ?? province.price;
  const inherited = isProvince ? {} : province.manual_prices;
  return (
    <>
      <AmountField
        name="price"
        label={o.price}
        currency={currency}
        hint={isProvince ? o.provinceHint : o.municipalityHint}
        required={false}
      />
      {other_currencies.length > 0 && (
        <fieldset className={styles.group}>
          <legend>{o.manual}</legend>
          <p className="muted">
            {o.manualHint} {isProvince && o.manualWins}
          </p>
          <div className={styles.manual}>
            {other_currencies.map(({ short_name: code, ...rate }) => (
              <AmountField
                key={code}
                name={`manual_prices.${code}`}
                label={o.priceIn(code)}
                placeholder={
                  base === null
                    ? ""
                    : toDecimal(inherited[code] ?? convertPrice(base, conversionOf({ ...rate, main: false })))
                }
                required={false}
              />
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}

function PauseForm({ zone, children }: Props & { children: ReactNode }): ReactNode {
  return (
    <AdminForm intent="pause" recordId={zone.code}>
      <input type="hidden" name="is_paused" value={checkValue(!zone.is_paused)} />
      {children}
    </AdminForm>
  );
}

function Municipality({ zone }: Props): ReactNode {
  const o = useZoneTexts();
  const { save } = useAdminTexts().form;
  const { data: province, currency } = useLoaderData<ProvinceZones>();
  const price = zone.price ?? province.price;
  const manual = Object.entries({ ...province.manual_prices, ...zone.manual_prices });
  const prices = [
    price === null ? o.noDelivery : price === 0 ? o.free : showAmount(price, currency),
    ...manual.map(([code, amount]) => showAmount(amount, code)),
  ];
  return (
    <>
      <PauseForm zone={zone}>
        <div className={ui.row}>
          <span className={ui.grow}>
            <span>
              {zone.name} {zone.is_paused && <span className={ui.warning}>{o.paused}</span>}
            </span>
            <span className={zone.price === null ? "muted" : styles.own}>{prices.join(" · ")}</span>
          </span>
          <TaskLink task="prices" recordId={zone.code} look="round" label={o.edit(zone.name)}>
            <Icon name="pencil" size={18} />
          </TaskLink>
          <button
            type="submit"
            className={button.round}
            aria-label={(zone.is_paused ? o.resume : o.pause)(zone.name)}
          >
            <Icon name={zone.is_paused ? "play" : "pause"} size={18} />
          </button>
        </div>
        <FormFailure />
      </PauseForm>
      <TaskDialog
        task="prices"
        recordId={zone.code}
        title={o.edit(zone.name)}
        submitLabel={save}
        values={zoneValues(zone)}
        version={zone.version}
      >
        <PriceFields zone={zone} />
      </TaskDialog>
    </>
  );
}

export default function ProvinceScreen(): ReactNode {
  const o = useZoneTexts();
  const { data: province, schedules } = useLoaderData<ProvinceData>();
  return (
    <>
      <ScreenHead title={province.name} back={{ to: ZONES, label: o.title }}>
        <PauseForm zone={province}>
          <SaveButton look="secondary">{(province.is_paused ? o.resume : o.pause)(o.theProvince)}</SaveButton>
        </PauseForm>
      </ScreenHead>
      {province.is_paused && <Notice tone="info">{o.provincePaused}</Notice>}
      <div className={ui.columns} key={province.code}>
        <section className="stack">
          <h2>{o.provincePrices}</h2>
          <div className="panel">
            <AdminForm
              intent="prices"
              recordId={province.code}
              values={zoneValues(province)}
              version={province.version}
            >
              <PriceFields zone={province} />
              <SaveButton />
            </AdminForm>
          </div>
          <ScheduleLink code={province.code} schedules={schedules} />
        </section>
        <section className="stack">
          <h2>{o.municipalities}</h2>
          <p className="muted">{o.municipalitiesHint}</p>
          <ul className={ui.rows}>
            {province.municipalities.map((zone) => (
              <li key={zone.code}>
                <Municipality zone={zone} />
              </li>
            ))}
          </ul>
        </section>
      </div>
    </>
  );
}
