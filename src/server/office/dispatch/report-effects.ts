import { and, eq, gt } from "drizzle-orm";
import type { ReportInput } from "#contract/admin/dispatch.ts";
import { isClosed, ORDER_STATES } from "#domain/orders/order-states.ts";
import { isOvertaken, type ReportConflict, type Standing } from "#domain/orders/road-reports.ts";
import { MINUTE } from "#domain/time/durations.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { tellBuyer } from "#server/orders/mail/tell.ts";
import { showTender } from "#server/orders/payments/collect.ts";
import { valueCollected } from "#server/orders/payments/collected.ts";
import { recordPayments } from "#server/orders/payments/record.ts";
import { logOrderChange, orderChanges } from "#server/orders/records/log.ts";
import type { OrderRow } from "#server/orders/records/tables.ts";
import { addNote, isErased, nameReceiver, updateOrder } from "#server/orders/records/write.ts";
import { roadLog } from "#server/orders/road/messages.ts";
import { changeOrderState, returnOrderTo } from "#server/orders/states/transitions.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { tillCloses } from "../till/tables.ts";
import { requireReceipts } from "./courier-actions.ts";
import { reportNotes } from "./messages.ts";

/** What each kind of report does to its order, which is locked. */

/** Later than this, "on its way" may well reach the buyer together with "delivered". */
const STILL_NEWS = 30 * MINUTE;

export interface Scene {
  tx: Db;
  services: Services;
  author: TeamAuthor;
  order: OrderRow;
  standing: Standing;
  /** When it happened. */
  at: Date;
  conflicts: ReportConflict[];
  /** Those that the office has been mailed about, and has yet to deal with. */
  told: ReportConflict[];
}

export interface Effect {
  conflicts: ReportConflict[];
  isOutdated?: boolean;
  money?: string;
}

type Report<Kind> = Extract<ReportInput, { kind: Kind }>;

/** Through the steps that nobody marked, of which none mails the buyer. */
async function bringTo(
  { tx, services, author, order, at }: Scene,
  goal: "out_for_delivery" | "delivered",
): Promise<void> {
  const skipped = ORDER_STATES.slice(
    ORDER_STATES.indexOf(order.state) + 1,
    ORDER_STATES.indexOf("out_for_delivery"),
  );
  const isQuiet = goal === "out_for_delivery" && author.at.getTime() - at.getTime() > STILL_NEWS;
  let moved = order;
  for (const state of [...skipped, goal])
    moved = await changeOrderState(tx, services, moved, state, "merchant", author.user.name, { at, isQuiet });
  await logOrderChange(tx, author, order, orderChanges.state(order.state, goal));
}

/** A customer's details go only where they are erased with the order's people. */
async function note(
  { tx, author, order }: Scene,
  label: keyof typeof reportNotes,
  text?: string,
): Promise<void> {
  if (text && !isErased(order))
    await addNote(tx, author, order, `${reportNotes[label][author.user.language]}: ${text}`);
}

async function leave(scene: Scene): Promise<Effect> {
  const { order, standing, at, conflicts } = scene;
  if (conflicts.length > 0 || order.state === "out_for_delivery") return { conflicts };
  if (isOvertaken("out_for_delivery", standing, at)) return { conflicts, isOutdated: true };
  await bringTo(scene, "out_for_delivery");
  return { conflicts };
}

async function deliver(scene: Scene, receivedBy?: string): Promise<Effect> {
  const { tx, order, conflicts } = scene;
  const hasOther = order.state === "cancelled" || (order.receivedBy ?? receivedBy) !== receivedBy;
  if (hasOther) await note(scene, "receivedBy", receivedBy);
  else await nameReceiver(tx, order, receivedBy);
  if (!isClosed(order.state)) await bringTo(scene, "delivered");
  return { conflicts };
}

async function miss(scene: Scene, text?: string): Promise<Effect> {
  const { tx, services, author, order, standing, at, conflicts } = scene;
  await note(scene, "missed", text);
  // What the office has decided since is not undone.
  if (conflicts.length > 0) return { conflicts };
  if (isOvertaken("missed", standing, at)) return { conflicts, isOutdated: true };
  if (order.state === "out_for_delivery")
    await returnOrderTo(tx, services, order, "preparing", author.user.name, at);
  const missed = await updateOrder(tx, order.id, { missedAt: at, deliveryDay: null });
  await logOrderChange(tx, author, order, roadLog.missed);
  await tellBuyer(tx, services, missed, "missed");
  return { conflicts };
}

async function isCountedWithout(tx: Db, at: Date): Promise<boolean> {
  return (
    (await tx.$count(tillCloses, and(eq(tillCloses.day, havanaDay(at)), gt(tillCloses.createdAt, at)))) > 0
  );
}

async function takeMoney(scene: Scene, input: Report<"collected">): Promise<Effect> {
  const { tx, services, author, order, at, told } = scene;
  requireReceipts(author, input);
  const { payments, shown, ...takings } = await valueCollected(tx, author, order, input);
  const conflicts = [...scene.conflicts, ...takings.conflicts];
  if (payments.some(({ method }) => method === "cash") && (await isCountedWithout(tx, at)))
    conflicts.push("till_closed");
  if (payments.length > 0) {
    const atDoor = { at, isOfficeTold: conflicts.some((conflict) => !told.includes(conflict)) };
    // Nothing is kept, and the phone's next try finds whose the number is.
    if (await recordPayments(tx, services, order, payments, atDoor))
      throw new Error("A transfer's number was recorded on another order at the same moment.");
    await logOrderChange(tx, author, order, orderChanges.payment(payments.map(showTender).join(" + ")));
  }
  return { conflicts, money: shown };
}

export function applyReport(scene: Scene, input: ReportInput): Promise<Effect> {
  switch (input.kind) {
    case "out_for_delivery":
      return leave(scene);
    case "collected":
      return takeMoney(scene, input);
    case "delivered":
      return deliver(scene, input.received_by);
    case "missed":
      return miss(scene, input.note);
  }
}
