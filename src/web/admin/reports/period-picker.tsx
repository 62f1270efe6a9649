import type { ReactNode } from "react";
import { Form } from "react-router";
import type { Report } from "#contract/admin/reports.ts";
import { PESOS } from "#domain/money/rates.ts";
import { addMonths, asMonth, monthOf, wholeMonth } from "#domain/time/periods.ts";
import button from "#web/ui/button.module.css";
import { TextField } from "#web/ui/forms/fields.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { useLanguage } from "../texts/admin-texts.ts";
import ui from "../ui/admin-ui.module.css";
import { Chips } from "../ui/chips.tsx";
import { FoldOut } from "../ui/fold-out.tsx";
import { showDay } from "../ui/plots.tsx";
import { type Choice, choiceOf, reportPath } from "./address.ts";
import styles from "./reports.module.css";
import { useReportTexts } from "./texts.ts";

interface Props {
  report: Report;
  choice: Choice;
}

const DAY_FIELD = { type: "date", min: "2000-01-01", max: "2199-12-31" };

function PeriodName({ report, choice }: Props): ReactNode {
  const o = useReportTexts().period;
  const language = useLanguage();
  const { from, to, today } = report;
  const month = asMonth(report);
  if (!month) {
    const dated = (day: string): string => `${showDay(day, language)} ${day.slice(0, 4)}`;
    return <h2>{from === to ? dated(from) : o.range(dated(from), dated(to))}</h2>;
  }
  const arrow = (months: number, label: string): ReactNode => (
    <Link
      className={`${button.round} ${ui.screenOnly}`}
      to={reportPath({ month: addMonths(month, months), in: choice.in })}
      aria-label={label}
    >
      <Icon name={months < 0 ? "left" : "right"} />
    </Link>
  );
  return (
    <div className={styles.month}>
      {arrow(-1, o.earlier)}
      <h2>{o.month(o.months[Number(month.slice(5)) - 1] ?? "", month.slice(0, 4))}</h2>
      {month < monthOf(today) && arrow(1, o.later)}
    </div>
  );
}

export function PeriodPicker({ report, choice }: Props): ReactNode {
  const o = useReportTexts().period;
  const { from, to, today } = report;
  const year = today.slice(0, 4);
  const usual = [
    { text: o.today, from: today, to: today },
    { text: o.thisMonth, ...wholeMonth(monthOf(today)) },
    { text: o.lastMonth, ...wholeMonth(addMonths(monthOf(today), -1)) },
  ].map((period) => ({
    text: period.text,
    to: reportPath({ ...choiceOf(period), in: choice.in }),
    isCurrent: period.from === from && period.to === to,
  }));
  const thisYear = reportPath({ from: `${year}-01-01`, to: `${year}-12-31`, in: choice.in });
  const inPesos = report.main_currency === PESOS ? o.atDayRates : o.inCurrency(PESOS);
  const currencies = [undefined, "pesos"].map((chosen) => ({
    text: chosen ? inPesos : o.inCurrency(report.main_currency),
    to: reportPath({ ...choiceOf(report), in: chosen }),
    isCurrent: chosen === choice.in,
  }));
  return (
    <>
      <Chips label={o.label} chips={usual} />
      {/* The key makes the fields follow the address on Back. */}
      <Form key={from + to} action="/admin/reports" className={ui.screenOnly}>
        {choice.in && <input type="hidden" name="in" value={choice.in} />}
        <FoldOut title={o.others}>
          <div className={styles.dates}>
            <TextField {...DAY_FIELD} name="from" label={o.from} defaultValue={from} />
            <TextField {...DAY_FIELD} name="to" label={o.to} defaultValue={to} />
            <div className={ui.actions}>
              <button type="submit" className={button.primary}>
                {o.show}
              </button>
              <Link className={button.quiet} to={thisYear}>
                {o.thisYear}
              </Link>
            </div>
          </div>
        </FoldOut>
      </Form>
      <div className={ui.head}>
        <PeriodName report={report} choice={choice} />
        {(report.offers_pesos || choice.in) && <Chips label={o.currency} chips={currencies} />}
      </div>
    </>
  );
}
