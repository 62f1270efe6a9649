import type { ReactNode } from "react";
import type { Language } from "#domain/text/language.ts";
import { Link } from "#web/ui/link.tsx";
import { showAmount } from "../amounts.ts";
import { FoldOut } from "./fold-out.tsx";
import styles from "./plots.module.css";

/** Written out, because the server's `Intl` and an old browser's abbreviate differently. */
const MONTHS = {
  es: "ene feb mar abr may jun jul ago sep oct nov dic".split(" "),
  en: "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" "),
};

function percentOf(value: number, largest: number): number {
  return largest > 0 ? Math.round((1000 * value) / largest) / 10 : 0;
}

/** "8 mar". */
export function showDay(day: string, language: Language): string {
  return `${Number(day.slice(8))} ${MONTHS[language][Number(day.slice(5, 7)) - 1]}`;
}

/** "mar 2026", for any day of it. */
export function showMonth(day: string, language: Language): string {
  return `${MONTHS[language][Number(day.slice(5, 7)) - 1]} ${day.slice(0, 4)}`;
}

interface TimePlotProps {
  /** Oldest first. `cells` follow the name in the table of figures. */
  steps: { name: string; total: number; cells: (string | number)[] }[];
  currency: string;
  texts: { title: string; best(name: string, total: string): string; figures: string; columns: string[] };
}

export function TimePlot({ steps, currency, texts }: TimePlotProps): ReactNode {
  const best = steps.reduce((most, step) => (step.total > most.total ? step : most));
  const bars = steps.map(({ total }, x) => `M${x}.12 100h.76v-${percentOf(total, best.total)}h-.76z`);
  const marks = steps.filter((_, x) => [0, Math.floor(steps.length / 2), steps.length - 1].includes(x));
  return (
    <figure className={styles.days}>
      <figcaption className="muted">{texts.best(best.name, showAmount(best.total, currency))}</figcaption>
      <svg viewBox={`0 0 ${steps.length} 100`} preserveAspectRatio="none" role="img" aria-label={texts.title}>
        <path d={bars.join("")} />
      </svg>
      <p className={`muted ${styles.axis}`} aria-hidden="true">
        {marks.map(({ name }) => (
          <span key={name}>{name}</span>
        ))}
      </p>
      <FoldOut title={texts.figures}>
        <table>
          <thead>
            <tr>
              {texts.columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...steps].reverse().map(({ name, cells }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {texts.columns.slice(1).map((column, at) => (
                  <td key={column}>{cells[at]}</td>
                ))}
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
            <span>{name}</span>
            <b>{showAmount(total, currency)}</b>
            {detail && <small className="muted">{detail}</small>}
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
