import { and, eq } from "drizzle-orm";
import type { DayMoveInput, MovedOrder, OrderMoveInput } from "#contract/admin/delivery-days.ts";
import { servedDays } from "#domain/delivery/schedule.ts";
import { zoneName } from "#domain/delivery/zones.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import { addDays, havanaDay } from "#domain/time/havana-time.ts";
import { type Attempt, once } from "#server/people/admin-requests/repeats.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { sendsMail } from "#server/platform/mail/transport.ts";
import type { Services } from "#server/platform/services/services.ts";
import { loadSchedules, scheduleIn } from "#server/terms/schedules/read.ts";
import { loadSettings } from "#server/terms/settings/row.ts";
import { isMailed, tellBuyer } from "../mail/tell.ts";
import { logOrderChange } from "../records/log.ts";
import { orderMessages } from "../records/messages.ts";
import { type OrderRow, orders } from "../records/tables.ts";
import { updateOrder } from "../records/write.ts";
import { returnOrderTo } from "../states/transitions.ts";
import { isOpenOrder } from "../views/filters.ts";
import { lockDays, readBookings, zonesOfOrder } from "./bookings.ts";
import { setClosure } from "./closures.ts";
import { dayLog, dayMessages, namedDay } from "./messages.ts";
import { refusePast } from "./open-days.ts";

/** The team knows when it can deliver, so a day that it names is bound by no weekday, notice or cut-off. */

type Move = Pick<DayMoveInput, "to" | "reason" | "any_day">;

const EVERY_WEEKDAY = [1, 2, 3, 4, 5, 6, 7];

/** Gives each order its new day, counting those that came before it. */
async function dayChooser(
  tx: Db,
  { to, any_day }: Move,
  today: string,
): Promise<(order: OrderRow) => string> {
  const schedules = await loadSchedules(tx);
  const bookingsIn = await readBookings(tx, schedules, today);
  return (order) => {
    const zones = zonesOfOrder(order);
    const schedule = scheduleIn(schedules, zones);
    const { obstacleOn, take } = bookingsIn(zones);
    const after = order.deliveryDay && order.deliveryDay > today ? order.deliveryDay : today;
    const weekdays = schedule?.weekdays.length ? schedule.weekdays : EVERY_WEEKDAY;
    const day = to ?? servedDays(weekdays, addDays(after, 1)).find((each) => !obstacleOn(each));
    if (!day) throw new Refusal(409, dayMessages.nowhere(order.reference));
    const obstacle = any_day ? undefined : obstacleOn(day);
    if (obstacle) {
      const text = dayMessages.noRoom(day, obstacle, zoneName(schedule?.zone ?? zones[0] ?? "all"));
      throw new Refusal(409, text, { extra: { obstacle } });
    }
    take(day);
    return day;
  };
}

/** For locked orders, under `lockDays`. */
async function moveAll(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  moving: OrderRow[],
  move: Move,
): Promise<MovedOrder[]> {
  const today = havanaDay(author.at);
  const dayFor = await dayChooser(tx, move, today);
  const hasMail = sendsMail(services.config, await loadSettings(tx));
  const moved: MovedOrder[] = [];
  for (const order of moving) {
    const day = dayFor(order);
    // It is not on its way to arrive tomorrow.
    if (order.state === "out_for_delivery" && day > today)
      await returnOrderTo(tx, services, order, "preparing", author.user.name);
    const isTold = hasMail && isMailed(order);
    const lastMove = { from: order.deliveryDay, reason: move.reason };
    const changed = await updateOrder(tx, order.id, {
      deliveryDay: day,
      missedAt: null,
      lastMove,
      isMoveUntold: !isTold,
    });
    const from = order.deliveryDay ? namedDay(order.deliveryDay) : null;
    await logOrderChange(tx, author, order, {
      ...dayLog.move,
      fields: [{ field: dayLog.day, from, to: namedDay(day) }],
    });
    const details = { formerDay: order.deliveryDay, reason: move.reason };
    await tellBuyer(tx, services, changed, from ? "moved" : "scheduled", details);
    moved.push({ id: order.id, reference: order.reference, day, is_told: isTold });
  }
  return moved;
}

/** For a locked order. A repeat changes nothing, and mails nobody. */
export async function moveToDay(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  order: OrderRow,
  { day, expected_day = order.deliveryDay, ...move }: OrderMoveInput,
): Promise<void> {
  if (order.deliveryDay === day && !order.missedAt) return;
  if (isClosed(order.state)) throw new Refusal(409, orderMessages.closed(order.reference));
  if (expected_day !== order.deliveryDay) throw new Refusal(409, dayMessages.movedMeanwhile);
  refusePast("day", day, author.at);
  await lockDays(tx);
  await moveAll(tx, services, author, [order], { ...move, to: day });
}

/** For a locked order. If it has moved again since `day`, its buyer has yet to hear of that. */
export async function noteTold(tx: Db, author: TeamAuthor, order: OrderRow, day: string): Promise<void> {
  if (order.deliveryDay !== day) throw new Refusal(409, dayMessages.movedMeanwhile);
  if (!order.isMoveUntold) return;
  await updateOrder(tx, order.id, { isMoveUntold: false });
  await logOrderChange(tx, author, order, dayLog.told);
}

/** An order took the day between the locks on its orders and on the days. */
class DayGrew extends Error {}

async function tryToMoveDay(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  day: string,
  { zone = "all", keep_open, ...move }: DayMoveInput,
): Promise<MovedOrder[]> {
  if (move.to === day) throw fieldRefusal("to", dayMessages.sameDay);
  if (move.to) refusePast("to", move.to, author.at);
  const ofTheDay = and(eq(orders.deliveryDay, day), isOpenOrder);
  const held = await tx.select().from(orders).where(ofTheDay).orderBy(orders.id).for("no key update");
  await lockDays(tx);
  if ((await tx.$count(orders, ofTheDay)) > held.length) throw new DayGrew();
  if (!keep_open && day >= havanaDay(author.at)) await setClosure(tx, author, { day, zone }, true);
  const moving = held.filter((order) => zonesOfOrder(order).includes(zone));
  return moveAll(tx, services, author, moving, move);
}

/** All or none. The oldest orders get the first places. */
export function moveDay(
  services: Services,
  attempt: Attempt,
  day: string,
  input: DayMoveInput,
): Promise<MovedOrder[]> {
  return once(services.db, attempt, (tx, author) => tryToMoveDay(tx, services, author, day, input)).catch(
    (error) => {
      if (error instanceof DayGrew) return moveDay(services, attempt, day, input);
      throw error;
    },
  );
}
