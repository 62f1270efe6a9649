import type { ReactNode } from "react";
import type { Sales } from "#contract/admin/today.ts";
import { Link } from "#web/ui/link.tsx";
import { showAmount } from "../amounts.ts";
import { useLanguage } from "../texts/admin-texts.ts";
import { FoldOut } from "../ui/fold-out.tsx";
import styles from "./plots.module.css";
import { useTodayTexts } from "./texts.ts";

/** Written out, because the server's `Intl` and an old browser's abbreviate differently. */
const MONTHS = {
  es: "ene feb mar abr may jun jul ago sep oct nov dic".split(" "),
  en: "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" "),
};

function percentOf(value: number, largest: number): number {
  return largest > 0 ? Math.round((1000 * value) / largest) / 10 : 0;
}

export function DayPlot({ sales: { days, currency } }: { sales: Sales }): ReactNode {
  const o = useTodayTexts().sales;
  const months = MONTHS[useLanguage()];
  const showDay = (day: string): string => `${Number(day.slice(8))} ${months[Number(day.slice(5, 7)) - 1]}`;
  const best = days.reduce((most, day) => (day.total > most.total ? day : most));
  const bars = days.map(({ total }, x) => `M${x}.12 100h.76v-${percentOf(total, best.total)}h-.76z`);
  const marks = days.filter((_, x) => [0, Math.floor(days.length / 2), days.length - 1].includes(x));
  return (
    <figure className={styles.days}>
      <figcaption className="muted">{o.best(showDay(best.day), showAmount(best.total, currency))}</figcaption>
      <svg viewBox={`0 0 ${days.length} 100`} preserveAspectRatio="none" role="img" aria-label={o.byDay}>
        <path d={bars.join("")} />
      </svg>
      <p className={`muted ${styles.axis}`} aria-hidden="true">
        {marks.map(({ day }) => (
          <span key={day}>{showDay(day)}</span>
        ))}
      </p>
      <FoldOut title={o.figures}>
        <table>
          <thead>
            <tr>
              {o.columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...days].reverse().map(({ day, orders, total }) => (
              <tr key={day}>
                <th scope="row">{showDay(day)}</th>
                <td>{orders}</td>
                <td>{showAmount(total, currency)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </FoldOut>
    </figure>
  );
}

interface Rank {
  key: string;
  name: string | null;
  detail: string;
  total: number;
  path?: string;
}

/** Largest first. */
export function RankPlot({ ranks, currency }: { ranks: Rank[]; currency: string }): ReactNode {
  return (
    <ol>
      {ranks.map(({ key, name, detail, total, path }) => {
        const content = (
          <>
            <span>
              {name} <small className="muted">{detail}</small>
            </span>
            <b>{showAmount(total, currency)}</b>
            <span className={styles.bar} style={{ width: `${percentOf(total, ranks[0]?.total ?? 0)}%` }} />
          </>
        );
        return (
          <li key={key}>
            {path ? (
              <Link className={styles.rank} to={path}>
                {content}
              </Link>
            ) : (
              <p className={styles.rank}>{content}</p>
            )}
          </li>
        );
      })}
    </ol>
  );
}
