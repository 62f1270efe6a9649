import { type ReactNode, useEffect, useRef } from "react";
import { MINUTE } from "#domain/time/durations.ts";
import { havanaClock } from "#domain/time/havana-time.ts";
import button from "#web/ui/button.module.css";
import { Notice } from "#web/ui/notice.tsx";
import { showAmounts } from "../../amounts.ts";
import { useAdmin } from "../../ui/admin-data.ts";
import ui from "../../ui/admin-ui.module.css";
import { SHEET_PATH } from "./addresses.ts";
import styles from "./phone.module.css";
import {
  dismissMessage,
  everyonesReports,
  isAnythingUnstored,
  isOnItsWay,
  isUnsent,
  moveReport,
  photosOf,
  type Report,
  withdrawReport,
} from "./reports.ts";
import { isSessionOver, sendUnsent } from "./sending.ts";
import { usePhoneChanges } from "./storage.ts";
import { usePhoneTexts } from "./texts.ts";
import { useIsDown, usePhone, useReports } from "./use-phone.ts";

function summaryOf({ body, money, happenedAt }: Report, o: ReturnType<typeof usePhoneTexts>): string {
  const cash = showAmounts(money?.cash ?? []).replaceAll("+ -", "− ");
  return [o.kinds[body.kind], cash, havanaClock(new Date(happenedAt))].filter(Boolean).join(" · ");
}

/** The last of an order's reports can be undone, if it has not left the phone. */
export function UnsentReport({ report, isLast }: { report: Report; isLast: boolean }): ReactNode {
  const o = usePhoneTexts();
  const summary = summaryOf(report, o);
  return (
    <div className={`${styles.unsent} ${ui.screenOnly}`}>
      <p>
        {summary} <span className={ui.warning}>{o.unsentMark}</span>
      </p>
      {isLast && report.state === "waiting" && (
        <button
          type="button"
          className={button.quiet}
          aria-label={`${o.undo}: ${summary}`}
          onClick={() => withdrawReport(report.key)}
        >
          {o.undo}
        </button>
      )}
    </div>
  );
}

/** It stays until the courier has dealt with it, and comes into view wherever they are on the sheet. */
function StoresAnswer({ first, reports }: { first: Report; reports: Report[] }): ReactNode {
  const o = usePhoneTexts();
  const { userId, reference, message, state } = first;
  const what = `${reference}: ${reports.map((report) => summaryOf(report, o)).join("; ")}`;
  const keys = reports.map(({ key }) => key);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), []);
  function retry(): void {
    for (const key of keys) moveReport(key, ["refused"], { state: "waiting" });
    void sendUnsent(userId);
  }
  const action = (text: string, act: () => unknown): ReactNode => (
    <button type="button" className={button.quiet} onClick={act}>
      {text}
    </button>
  );
  return (
    <div ref={box} className={ui.screenOnly}>
      <Notice tone="error">
        <b>{what}</b>
        <p>{state === "refused" ? `${o.refused} ${message} ${o.tellStore}` : message}</p>
        {state === "refused" ? (
          <div className={ui.actions}>
            {action(o.retry, retry)}
            {action(o.discard, () => confirm(o.discardQuestion(what)) && keys.forEach(withdrawReport))}
          </div>
        ) : (
          action(o.understood, () => keys.forEach(dismissMessage))
        )}
      </Notice>
    </div>
  );
}

/** An order's reports often get the same answer, which is given once. */
function StoresAnswers({ reports }: { reports: Report[] }): ReactNode {
  return reports.map((report) => {
    const alike = reports.filter(
      ({ orderId, message }) => orderId === report.orderId && message === report.message,
    );
    return (
      report.message &&
      alike[0] === report && <StoresAnswer key={report.key} first={report} reports={alike} />
    );
  });
}

/** For the layout. It also keeps the phone's work going: see `usePhone`. */
export function PhoneNotices(): ReactNode {
  usePhone();
  const o = usePhoneTexts();
  const userId = useAdmin().user.id;
  const reports = useReports();
  const isDown = useIsDown();
  if (!usePhoneChanges()) return null;
  const waiting = reports.filter(isOnItsWay).length;
  const photos = photosOf(userId).length;
  // The store may answer and still fail to take one, whose order may have left the sheet.
  const isLate = reports.some((report) => isOnItsWay(report) && Date.now() - report.happenedAt > MINUTE);
  return (
    <>
      <StoresAnswers reports={reports} />
      {isAnythingUnstored(userId) && <Notice tone="error">{o.noRoom}</Notice>}
      {waiting + photos > 0 && isSessionOver() && (
        <Notice tone="error">
          {o.sessionOver} <a href={SHEET_PATH}>{o.logIn}</a>
        </Notice>
      )}
      {waiting + photos > 0 && (isDown || isLate) && <Notice tone="info">{o.unsent(waiting, photos)}</Notice>}
      {everyonesReports().some((report) => report.userId !== userId && isUnsent(report)) && (
        <Notice tone="info">{o.ofOthers}</Notice>
      )}
    </>
  );
}
