import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { Report } from "#contract/admin/reports.ts";
import { withQuery } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { showAmount } from "../amounts.ts";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { AdminIcon } from "../ui/admin-icon.tsx";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import { ScreenHead } from "../ui/screen-head.tsx";
import { type Choice, choiceOf, readChoice } from "./address.ts";
import { Breakdowns, SalesInTime } from "./breakdowns.tsx";
import { MoneyReceived, StockLosses, StockValue } from "./holdings.tsx";
import { Panel } from "./parts.tsx";
import { PeriodPicker } from "./period-picker.tsx";
import { useReportTexts } from "./texts.ts";
import { Totals } from "./totals.tsx";

interface Loaded {
  report: Report;
  choice: Choice;
}

const load = adminLoader(async (api, { query }): Promise<Loaded> => {
  const choice = readChoice(query);
  return { choice, report: (await api.get<{ data: Report }>("/api/admin/reports", choice)).data };
});

export { load as loader, load as clientLoader };

const FILES = ["accounts", "lines", "payments"] as const;

function AccountantFiles({ report }: { report: Report }): ReactNode {
  const o = useReportTexts().files;
  return (
    <Panel title={o.title}>
      <p>{report.is_exportable ? o.intro : o.tooLong}</p>
      {report.is_exportable && (
        <div className={ui.actions}>
          {FILES.map((file) => (
            <a
              key={file}
              className={file === "accounts" ? button.primary : button.quiet}
              href={withQuery(`/api/admin/reports/${file}`, choiceOf(report))}
              download
            >
              <AdminIcon name="download" />
              {o[file]}
            </a>
          ))}
        </div>
      )}
    </Panel>
  );
}

export default function ReportScreen(): ReactNode {
  const o = useReportTexts();
  const { report, choice } = useLoaderData<Loaded>();
  const { totals, unrated, received } = report;
  // A sale that was voided is no order, but its goods may have been lost.
  const hasSales = totals.orders + totals.spoiled + (report.has_costs ? totals.spoiled_uncosted : 0) > 0;
  return (
    <>
      <ScreenHead title={useAdminTexts().sections.reports} />
      <PeriodPicker report={report} choice={choice} />
      {unrated.orders > 0 && (
        <Notice tone="info">
          {o.unrated(o.orders(unrated.orders), showAmount(unrated.total, report.main_currency))}
        </Notice>
      )}
      {hasSales && (
        <>
          <Totals report={report} />
          <SalesInTime report={report} />
        </>
      )}
      {!hasSales && unrated.orders === 0 && <EmptyState icon="bag" title={o.emptyTitle} text={o.empty} />}
      <StockLosses report={report} />
      <div className={ui.columns}>
        <MoneyReceived report={report} />
        <StockValue report={report} />
      </div>
      {(hasSales || unrated.orders + received.length + report.stock_losses.cost > 0) && (
        <AccountantFiles report={report} />
      )}
      {hasSales && <Breakdowns report={report} choice={choice} />}
    </>
  );
}
