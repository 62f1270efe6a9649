import { eq } from "drizzle-orm";
import type { ReportInput, ReportOutcome } from "#contract/admin/dispatch.ts";
import { isAccepted } from "#domain/orders/order-states.ts";
import { conflictsOf, correctedTime, type Standing } from "#domain/orders/road-reports.ts";
import type { Language } from "#domain/text/language.ts";
import { tellMerchant } from "#server/orders/mail/tell.ts";
import { logOrderChange } from "#server/orders/records/log.ts";
import { type HistoryRow, type OrderRow, orderAmendments, orders } from "#server/orders/records/tables.ts";
import { lockOrder } from "#server/orders/records/write.ts";
import { isOrWasCourier } from "#server/orders/road/assignments.ts";
import { CONFLICT_TEXTS, roadLog } from "#server/orders/road/messages.ts";
import { addReport, readOpenReports } from "#server/orders/road/reports.ts";
import { deliveryReports, type ReportRow } from "#server/orders/road/tables.ts";
import { readHistory } from "#server/orders/views/parts.ts";
import { type Attempt, alreadyArrived } from "#server/people/admin-requests/repeats.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { dispatchMessages, reportNews, reportReplies } from "./messages.ts";
import { applyReport, type Scene } from "./report-effects.ts";

/** An order that was never confirmed was on nobody's sheet. To a courier, someone else's does not exist. */
async function holdDelivery(
  tx: Db,
  { user }: TeamAuthor,
  id: number,
): Promise<{ order: OrderRow; history: HistoryRow[]; confirmedAt: Date }> {
  const [order] = await tx.select().from(orders).where(eq(orders.id, id)).for("no key update");
  const history = (await readHistory(tx, [id]))(id);
  const confirmedAt = history.find(({ state }) => isAccepted(state))?.createdAt;
  const isDelivery = order?.shippingMethod === "home_shipping" && confirmedAt;
  if (!isDelivery || (user.role === "courier" && !(await isOrWasCourier(tx, order, user.id))))
    throw new Refusal(404, dispatchMessages.notOwn);
  return { order, history, confirmedAt };
}

async function standingOf(
  tx: Db,
  { user }: TeamAuthor,
  order: OrderRow,
  history: HistoryRow[],
): Promise<Standing> {
  return {
    state: order.state,
    day: order.deliveryDay,
    amendments: await tx.$count(orderAmendments, eq(orderAmendments.orderId, order.id)),
    missedAt: order.missedAt,
    isReassigned: user.role === "courier" && order.courierId !== user.id,
    isDeliveredByOther: order.state === "delivered" && history.at(-1)?.userName !== user.name,
    history,
  };
}

/** One trip's reports often share a conflict, and it is mailed once. */
async function tellOffice({ tx, services, author, order, told }: Scene, report: ReportRow): Promise<void> {
  const fields = report.conflicts.map((code) => ({
    field: roadLog.reason,
    from: null,
    to: CONFLICT_TEXTS[code],
  }));
  await logOrderChange(tx, author, order, { ...roadLog.conflict, fields });
  if (report.conflicts.some((conflict) => !told.includes(conflict)))
    await tellMerchant(tx, services, await lockOrder(tx, order.id), reportNews(report));
}

async function recordReport(
  tx: Db,
  services: Services,
  { author, mark, sent }: Attempt,
  id: number,
  input: ReportInput,
): Promise<ReportRow> {
  if (!mark) throw fieldRefusal("idempotency-key", dispatchMessages.keyNeeded);
  const { order, history, confirmedAt } = await holdDelivery(tx, author, id);
  // A key names its order, so the order's lock also keeps two tabs apart.
  const [earlier] = await tx.select().from(deliveryReports).where(eq(deliveryReports.key, mark.key));
  if (earlier && earlier.fingerprint !== mark.fingerprint) throw alreadyArrived();
  if (earlier) return earlier;

  const phone = { happened: new Date(input.happened_at), sent: new Date(input.sent_at) };
  const standing = await standingOf(tx, author, order, history);
  const scene: Scene = {
    ...{ tx, services, author, order, standing },
    at: correctedTime(phone, confirmedAt, author.at),
    conflicts: conflictsOf(input.kind, standing, input.version),
    told: (await readOpenReports(tx, [id])).flatMap(({ conflicts }) => conflicts),
  };
  const { conflicts, isOutdated, money = null } = await applyReport(scene, input);
  const report = await addReport(tx, {
    ...{ ...mark, orderId: id, kind: input.kind, money, conflicts },
    outcome: conflicts.length > 0 ? "office_told" : isOutdated ? "outdated" : "recorded",
    sentKey: sent ?? null,
    userId: author.user.id,
    userName: author.user.name,
    happenedAt: scene.at,
    createdAt: author.at,
  });
  if (report.isOpen) await tellOffice(scene, report);
  return report;
}

/** The reply says nothing of what the order is now, since it may be someone else's. */
export async function takeReport(
  services: Services,
  attempt: Attempt,
  id: number,
  input: ReportInput,
  language: Language,
): Promise<ReportOutcome> {
  const { outcome, conflicts } = await services.db.transaction((tx) =>
    recordReport(tx, services, attempt, id, input),
  );
  const [reason = outcome === "outdated" ? outcome : undefined] = conflicts;
  return { outcome, message: reason ? reportReplies[reason][language] : null };
}
