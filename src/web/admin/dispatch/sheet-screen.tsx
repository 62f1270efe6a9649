import { Fragment, type ReactNode } from "react";
import { useActionData, useSearchParams } from "react-router";
import type { Delivery } from "#contract/admin/dispatch.ts";
import { byCurrency, type Sum } from "#domain/money/sums.ts";
import { formatDay } from "#domain/time/day-name.ts";
import { withQuery } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { ageOf } from "#web/storefront/state/saved-copies/age.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { showAmounts } from "../amounts.ts";
import { toPackPath } from "../days/api.ts";
import { PrintButton } from "../orders/print-button.tsx";
import { stepKey } from "../orders/step-key.ts";
import { useOrderTexts } from "../orders/texts.ts";
import { useLanguage } from "../texts/admin-texts.ts";
import { useAdmin } from "../ui/admin-data.ts";
import ui from "../ui/admin-ui.module.css";
import { Chips } from "../ui/chips.tsx";
import { StaleMark, useSettling } from "../ui/live.tsx";
import { ScreenHead } from "../ui/screen-head.tsx";
import { byDay, OVERDUE } from "./by-day.ts";
import { DeliveryCard } from "./delivery-card.tsx";
import styles from "./dispatch.module.css";
import { loadSheet, loadSheetOrCopy, useSheet, type View, viewOf } from "./load-sheet.ts";
import { MarkedOrders } from "./marked-orders.tsx";
import { SHEET_PATH } from "./phone/addresses.ts";
import { isScreenKept } from "./phone/keep-screen.ts";
import { isOnItsWay, type Report } from "./phone/reports.ts";
import type { ReadSheet } from "./phone/saved-sheet.ts";
import { useIsDown, useReports } from "./phone/use-phone.ts";
import { uncounted, withReports } from "./phone/with-reports.ts";
import { dispatchAction, reloadUnlessReported } from "./sheet-action.ts";
import { standingOf } from "./steps.tsx";
import { useDispatchTexts } from "./texts.ts";

export {
  dispatchAction as action,
  dispatchAction as clientAction,
  loadSheet as loader,
  loadSheetOrCopy as clientLoader,
  reloadUnlessReported as shouldRevalidate,
};

const cashOf = (reports: Report[]): Sum[] => reports.flatMap(({ money }) => money?.cash ?? []);
const showPositive = (sums: Sum[]): string =>
  showAmounts(byCurrency(sums).filter(({ amount }) => amount > 0));

function toCollect(deliveries: Delivery[]): string {
  const expected = deliveries.filter(({ missed_at }) => !missed_at);
  return showPositive(
    expected.map(({ currency, cash_to_collect }) => ({ currency, amount: cash_to_collect })),
  );
}

function Totals({
  shown,
  collected,
  unsent,
}: {
  shown: Delivery[];
  collected: Sum[];
  unsent: Sum[];
}): ReactNode {
  const o = useDispatchTexts();
  // Change can be given in a currency in which nothing was taken.
  const lent = showPositive(collected.map(({ amount, currency }) => ({ amount: -amount, currency })));
  return (
    <>
      <dl className={`panel ${styles.sums}`}>
        {[
          [useOrderTexts().order.collect, toCollect(shown)],
          [o.collected, showPositive(collected)],
        ].map(([label, sums]) => (
          <div key={label}>
            <dt className="muted">{label}</dt>
            <dd className={styles.collect}>{sums || o.none}</dd>
          </div>
        ))}
      </dl>
      {showPositive(unsent) && <p className="muted">{o.ofWhichUnsent(showPositive(unsent))}</p>}
      {lent && <Notice tone="info">{o.changeLent(lent)}</Notice>}
    </>
  );
}

function CopyNotice({ sheet }: { sheet: ReadSheet }): ReactNode {
  const o = useDispatchTexts();
  const { locale } = useTexts().common;
  if (sheet.isExpired) return <Notice tone="info">{o.expired}</Notice>;
  return <Notice tone="info">{o.copy(ageOf(sheet.readAt, locale) ?? o.justNow)}</Notice>;
}

/** The answer to a form that has left the screen, because its order has moved on or is no longer shown. */
function OvertakenNotice({ shown }: { shown: Delivery[] }): ReactNode {
  const { failure, values: { intent = "marked", record_id } = {} } = useActionData<FormResult>() ?? {};
  const hasItsForm = shown.some((delivery) => {
    const { id, status, due, previous_state } = delivery;
    if (record_id === String(id)) return intent === "cash" ? due > 0 : !status.final;
    return record_id === stepKey(standingOf(delivery)) && (intent !== "back" || previous_state);
  });
  if (!failure || intent === "marked" || hasItsForm) return null;
  return (
    <Notice tone="error" autoFocus>
      {failure.message}
    </Notice>
  );
}

export default function SheetScreen(): ReactNode {
  const o = useDispatchTexts();
  const t = useOrderTexts();
  const language = useLanguage();
  const { user } = useAdmin();
  const isStaff = user.role !== "courier";
  const view = viewOf(useSearchParams()[0]);
  const sheet = useSheet(view);
  const { couriers, day: today } = sheet;
  const isCopy = (useIsDown() && !isStaff) || sheet.isExpired;
  const reports = useReports();
  const ahead = uncounted(reports, sheet.report_keys);
  const unsent = reports.filter(isOnItsWay);

  const places = sheet.municipalities.map(({ name, deliveries }) => ({
    name,
    deliveries: deliveries.map((delivery) => withReports(delivery, ahead, language)),
  }));
  const all = places.flatMap(({ deliveries }) => deliveries);
  const days = byDay(places, today, view.day);
  const shown = days.flatMap((day) => day.places.flatMap(({ deliveries }) => deliveries));
  const settling = useSettling(shown.map(({ id }) => String(id)));
  const hasDays = view.day !== undefined || all.some(({ day }) => day);
  const [PlaceHeading, Heading] = hasDays ? (["h3", "h4"] as const) : (["h2", "h3"] as const);
  const nameOf = (day: string): string =>
    day === OVERDUE ? o.overdue : day === today ? o.today : formatDay(day, language);
  const choices = new Set(byDay(places, today).map(({ day }) => (day === OVERDUE ? today : day)));
  if (view.day) choices.add(view.day);

  const pathOf = (change: View): string => withQuery(SHEET_PATH, { ...view, ...change });
  const sheetField = <input type="hidden" name="sheet" value={withQuery("", { ...view })} />;
  const people = [
    { courier: undefined, text: o.everyone },
    { courier: "none", text: t.courier.nobody },
    ...[...couriers, ...sheet.former_couriers].map(({ id, name }) => ({ courier: String(id), text: name })),
  ];
  const owner = isStaff
    ? view.courier && people.find(({ courier }) => courier === view.courier)?.text
    : user.name;
  return (
    <>
      <div>
        <ScreenHead title={o.title}>
          <PrintButton />
        </ScreenHead>
        <p className="muted">
          {[today.split("-").reverse().join("/"), owner].filter(Boolean).join(" · ")}
          {isScreenKept() && <span className={ui.screenOnly}>{` · ${o.kept}`}</span>}
        </p>
      </div>
      {isCopy ? <CopyNotice sheet={sheet} /> : <StaleMark />}
      <OvertakenNotice shown={shown} />
      {couriers.length + sheet.former_couriers.length > 0 && (
        <Chips
          label={t.courier.label}
          chips={people.map(({ courier, text }) => ({
            to: pathOf({ courier }),
            text,
            isCurrent: courier === view.courier,
          }))}
        />
      )}
      {(choices.size > 1 || view.day) && (
        <Chips
          label={o.day}
          chips={[undefined, ...[...choices].sort()].map((day) => ({
            to: pathOf({ day }),
            text: day === undefined ? o.everyDay : day === today ? o.today : o.shortDay(day),
            isCurrent: day === view.day,
          }))}
        />
      )}
      <Totals
        shown={shown}
        collected={[...sheet.collected_today, ...(isStaff ? [] : cashOf(ahead))]}
        unsent={isStaff ? [] : cashOf(ahead.filter(isOnItsWay))}
      />
      {sheet.total > all.length && <Notice tone="info">{o.partial(all.length, sheet.total)}</Notice>}
      {shown.length === 0 && !sheet.isExpired && (
        <EmptyState icon="truck" title={o.emptyTitle} text={isStaff ? o.empty : o.emptyOwn} />
      )}
      {isStaff && shown.some(({ status }) => !status.final) && (
        <MarkedOrders couriers={couriers} sheetField={sheetField} />
      )}
      {days.map(({ day, places }) => (
        <Fragment key={day}>
          {hasDays && (
            <div className={`${ui.head} ${styles.day}`}>
              <h2 suppressHydrationWarning>{nameOf(day)}</h2>
              {isStaff && day !== OVERDUE && (
                <Link className={`${button.quiet} ${ui.screenOnly}`} to={toPackPath(day)}>
                  {o.toPack}
                </Link>
              )}
            </div>
          )}
          {places.map(({ name, deliveries }) => (
            <section key={name} className={`stack ${settling}`}>
              <div className={`${ui.head} ${styles.place}`}>
                <PlaceHeading>{name}</PlaceHeading>
                {toCollect(deliveries) && (
                  <p className="muted">{`${t.order.collect}: ${toCollect(deliveries)}`}</p>
                )}
              </div>
              <ul className={styles.deliveries}>
                {deliveries.map((delivery) => (
                  <DeliveryCard
                    key={delivery.id}
                    {...{ delivery, sheetField, isStaff, Heading }}
                    unsent={unsent.filter(({ orderId }) => orderId === delivery.id)}
                    isOverdue={day === OVERDUE}
                  />
                ))}
              </ul>
            </section>
          ))}
        </Fragment>
      ))}
    </>
  );
}
