import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { Till } from "#contract/admin/till.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { reloadAfterConflict } from "../ui/admin-action.ts";
import { useAdmin } from "../ui/admin-data.ts";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import { ScreenHead } from "../ui/screen-head.tsx";
import { getTill } from "./api.ts";
import { EntryTask, FloatTask, ReceiveTask } from "./cash-tasks.tsx";
import { CloseCard } from "./close-card.tsx";
import { CloseForm } from "./close-form.tsx";
import { DayBar } from "./day-bar.tsx";
import { EntryList } from "./entry-list.tsx";
import { DrawerSums, MethodSums, PeoplesCash } from "./figures.tsx";
import { useTillTexts } from "./texts.ts";
import styles from "./till.module.css";
import { tillAction } from "./till-action.ts";
import { showMove, showSum } from "./wording.tsx";

const load = adminLoader(async (api, { query }) => (await getTill(api, query.get("day") || undefined)).data);

export {
  load as loader,
  load as clientLoader,
  reloadAfterConflict as shouldRevalidate,
  tillAction as action,
  tillAction as clientAction,
};

function CashPanel({ till }: { till: Till }): ReactNode {
  const o = useTillTexts();
  const proposes = !till.has_float && till.closes.length === 0 && till.proposed_float.length > 0;
  return (
    <section className="panel stack" aria-label={o.cash}>
      <h2>{o.cash}</h2>
      {till.drawers.map((drawer) => (
        <DrawerSums key={drawer.currency} drawer={drawer} />
      ))}
      {till.drawers.some(({ expected }) => expected < 0) && <p className="muted">{o.belowZero}</p>}
      {proposes && (
        <p className="muted">
          {o.lastCount(till.proposed_float.map(showSum).join(" + "))} {o.floatUnset}
        </p>
      )}
      <div className={styles.tasks}>
        {!till.has_float && till.can_set_float && <FloatTask till={till} />}
        <EntryTask till={till} kind="out" />
        <EntryTask till={till} kind="in" />
        {till.has_float && till.can_set_float && <FloatTask till={till} />}
      </div>
    </section>
  );
}

export default function TillScreen(): ReactNode {
  const o = useTillTexts();
  const till = useLoaderData<Till>();
  const { user } = useAdmin();
  const apart = till.takings.filter(({ method }) => method !== "cash");
  const holders = till.takings.filter(({ method }) => method === "cash").map(({ person }) => person?.id);
  const othersHaveCash = new Set(holders).size > 1 || holders.some((id) => id && id !== user.id);
  return (
    <>
      <ScreenHead title={o.title}>
        <Link className={button.quiet} to="/admin/till/closes">
          {o.history}
        </Link>
      </ScreenHead>
      <DayBar till={till} />
      <div className={ui.columns}>
        <div className="stack">
          <CashPanel till={till} />
          {othersHaveCash && (
            <section className="panel stack" aria-label={o.people}>
              <h2>{o.people}</h2>
              <PeoplesCash takings={till.takings} actionFor={(taking) => <ReceiveTask taking={taking} />} />
            </section>
          )}
          {apart.length > 0 && (
            <section className="panel stack" aria-label={o.apart}>
              <div>
                <h2>{o.apart}</h2>
                <p className="muted">{o.apartHelp}</p>
              </div>
              <MethodSums sums={apart} />
            </section>
          )}
          <EntryList entries={till.entries} />
        </div>
        <div className="stack">
          {till.closes.map((close, place) => (
            <CloseCard key={close.id} close={close} number={place + 1} />
          ))}
          {till.since_close.length > 0 && (
            <section className="panel stack" aria-label={o.afterClose}>
              <h2>{o.afterClose}</h2>
              <MethodSums sums={till.since_close} show={showMove} />
            </section>
          )}
          <CloseForm till={till} />
        </div>
      </div>
    </>
  );
}
