import type { ReactNode } from "react";
import { DRAWER_LINES, type Drawer, type MethodSum, type Taking } from "#domain/till/figures.ts";
import { useFormTexts } from "../payment-forms/texts.ts";
import ui from "../ui/admin-ui.module.css";
import { useTillTexts } from "./texts.ts";
import styles from "./till.module.css";
import { Difference, showSum } from "./wording.tsx";

/** The same parts show a day as it stands and as a close stored it. */

export function DrawerSums({ drawer }: { drawer: Drawer }): ReactNode {
  const o = useTillTexts();
  const { currency } = drawer;
  return (
    <dl className={styles.sums}>
      {DRAWER_LINES.filter(([line]) => drawer[line] > 0).map(([line, sign]) => (
        <div key={line}>
          <dt>{o.lines[line]}</dt>
          <dd>{showSum({ amount: drawer[line] * sign, currency })}</dd>
        </div>
      ))}
      <div className={styles.total}>
        <dt>{o.expected}</dt>
        <dd>{showSum({ amount: drawer.expected, currency })}</dd>
      </div>
    </dl>
  );
}

interface MethodProps {
  sums: (MethodSum & Partial<Pick<Taking, "person">>)[];
  show?: (sum: MethodSum) => string;
}

export function MethodSums({ sums, show = showSum }: MethodProps): ReactNode {
  const { kinds } = useFormTexts();
  const namesPeople = new Set(sums.flatMap(({ person }) => person?.id ?? [])).size > 1;
  return (
    <dl className={styles.sums}>
      {sums.map((sum) => (
        <div key={`${sum.method} ${sum.currency} ${sum.person?.id}`}>
          <dt>{[kinds[sum.method].name, namesPeople && sum.person?.name].filter(Boolean).join(" · ")}</dt>
          <dd>{show(sum)}</dd>
        </div>
      ))}
    </dl>
  );
}

interface PeopleProps {
  takings: Taking[];
  actionFor?: (taking: Taking) => ReactNode;
}

export function PeoplesCash({ takings, actionFor }: PeopleProps): ReactNode {
  const o = useTillTexts();
  const cash = takings.filter(({ method }) => method === "cash");
  const people = new Map(cash.map(({ person }) => [person?.id ?? 0, person]));
  return (
    <ul className={styles.list}>
      {[...people].map(([id, person]) => (
        <li key={id}>
          <p>
            <b>{person?.name ?? o.nobody}</b>{" "}
            {person?.role === "courier" && <span className={ui.tag}>{o.courier}</span>}
          </p>
          {cash
            .filter((taking) => (taking.person?.id ?? 0) === id)
            .map((taking) => {
              const { amount, currency, handed_in } = taking;
              return (
                <div key={currency} className={styles.line}>
                  <div className={ui.grow}>
                    {amount < 0 ? o.owed(showSum({ amount: -amount, currency })) : showSum(taking)}
                    {handed_in !== null && (
                      <>
                        <span className="muted">{o.handedIn(showSum({ amount: handed_in, currency }))}</span>
                        <Difference amount={handed_in - amount} currency={currency} />
                      </>
                    )}
                  </div>
                  {actionFor?.(taking)}
                </div>
              );
            })}
        </li>
      ))}
    </ul>
  );
}
