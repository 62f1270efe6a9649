import type { ReactNode } from "react";
import type { TillClose } from "#contract/admin/till.ts";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import ui from "../ui/admin-ui.module.css";
import { FoldOut } from "../ui/fold-out.tsx";
import { DrawerSums, MethodSums, PeoplesCash } from "./figures.tsx";
import { useTillTexts } from "./texts.ts";
import styles from "./till.module.css";
import { Difference, showSum } from "./wording.tsx";

export function CloseCard({ close, number }: { close: TillClose; number: number }): ReactNode {
  const o = useTillTexts();
  const apart = close.takings.filter(({ method }) => method !== "cash");
  return (
    <section className={`panel stack ${styles.close}`} aria-label={o.closeNumber(number)}>
      <div>
        <h2>{o.closeNumber(number)}</h2>
        <p className="muted">
          {close.closed_by.name} · <HavanaTime instant={close.closed_at} />
        </p>
      </div>
      {close.counts.map(({ currency, counted, expected, difference }) => (
        <p key={currency} className={ui.about}>
          <span className={styles.verdict}>
            <Difference amount={difference} currency={currency} />
          </span>
          <span className="muted">
            {o.countedOf(showSum({ amount: counted, currency }), showSum({ amount: expected, currency }))}
          </span>
        </p>
      ))}
      {close.note && <p className={styles.note}>{close.note}</p>}
      <FoldOut title={o.figuresThen}>
        {close.drawers.map((drawer) => (
          <DrawerSums key={drawer.currency} drawer={drawer} />
        ))}
        {apart.length < close.takings.length && (
          <>
            <h3>{o.people}</h3>
            <PeoplesCash takings={close.takings} />
          </>
        )}
        {apart.length > 0 && (
          <>
            <h3>{o.apart}</h3>
            <MethodSums sums={apart} />
          </>
        )}
      </FoldOut>
    </section>
  );
}
