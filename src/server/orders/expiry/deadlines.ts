import { and, eq, isNull, lte, not, type SQL } from "drizzle-orm";
import { deadlineMinutes } from "#domain/orders/payment-setup.ts";
import { HOUR, MINUTE } from "#domain/time/durations.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { deadlineFor } from "#server/terms/payment-forms/forms.ts";
import { type PaymentFormRow, paymentForms } from "#server/terms/payment-forms/tables.ts";
import { askAboutOrder } from "../charges/check.ts";
import { warnMerchant } from "../mail/tell.ts";
import { type OrderRow, orders } from "../records/tables.ts";
import { lockOrder, updateOrder } from "../records/write.ts";
import { changeOrderState } from "../states/transitions.ts";
import { awaitsMerchant, isMerchantsTurn } from "../views/attention.ts";
import { heartbeat } from "./tables.ts";

const BATCH = 20;
/** After a blackout the store may be back before its connection is. A paid order must not be cancelled meanwhile. */
const WAIT_FOR_GATEWAY = 6 * HOUR;
const LONGEST_NOTICE = 12 * HOUR;
const HEARTBEAT_EVERY = MINUTE;
const OFF_AFTER_SILENCE = 5 * MINUTE;

const isPending = eq(orders.state, "pending");

/** Locked in the order of their ids, so that two processes cannot deadlock. */
function lockPending(tx: Db, wanted: SQL | undefined): Promise<{ order: OrderRow; form: PaymentFormRow }[]> {
  return tx
    .select({ order: orders, form: paymentForms })
    .from(orders)
    .innerJoin(paymentForms, eq(paymentForms.id, orders.paymentFormId))
    .where(and(isPending, wanted))
    .orderBy(orders.id)
    .for("no key update", { of: orders });
}

/** Nobody can confirm an order while the store is off, so the merchant gets that time back. */
async function giveBackTimeOff(tx: Db, now: Date): Promise<void> {
  const [last] = await tx.select().from(heartbeat).for("no key update");
  const silence = last ? now.getTime() - last.seenAt.getTime() : 0;
  if (last && Math.abs(silence) < HEARTBEAT_EVERY) return;
  await tx
    .insert(heartbeat)
    .values({ seenAt: now })
    .onConflictDoUpdate({ target: heartbeat.id, set: { seenAt: now } });
  if (silence < OFF_AFTER_SILENCE) return;

  for (const { order } of await lockPending(tx, awaitsMerchant)) {
    const lost = Math.min(silence, now.getTime() - order.createdAt.getTime());
    if (order.expiresAt)
      await updateOrder(tx, order.id, { expiresAt: new Date(order.expiresAt.getTime() + lost) });
  }
}

/** An order from a release in which cash had no deadline gets its whole time from now. */
async function setMissingDeadlines(tx: Db, now: Date): Promise<void> {
  for (const { order, form } of await lockPending(tx, isNull(orders.expiresAt)))
    await updateOrder(tx, order.id, { expiresAt: deadlineFor(form, now) });
}

function noticeFor(form: PaymentFormRow): number {
  return form.kind === "cash"
    ? Math.min(LONGEST_NOTICE, (deadlineMinutes(form) * MINUTE) / 2)
    : LONGEST_NOTICE;
}

/** One mail for all the orders that are near their deadline. A warning that comes late still leaves its whole notice. */
async function warnOfDeadlines(tx: Db, services: Services): Promise<void> {
  const now = services.now().getTime();
  const isNear = lte(orders.expiresAt, new Date(now + LONGEST_NOTICE));
  const warned: OrderRow[] = [];
  for (const { order, form } of await lockPending(tx, and(isNear, not(orders.isWarned), awaitsMerchant))) {
    const expiresAt = new Date(now + noticeFor(form));
    if (order.expiresAt && order.expiresAt <= expiresAt)
      warned.push(await updateOrder(tx, order.id, { expiresAt, isWarned: true }));
  }
  if (warned.length > 0) await warnMerchant(tx, services, warned);
}

async function expire(services: Services, orderId: number): Promise<void> {
  // The order may have been paid while the store was off, or the notice lost.
  const hearing = await askAboutOrder(services, orderId);
  // A gateway that said to ask later is there, and may hold the payment.
  if (hearing === "throttled") return;
  const grace = hearing === "answered" ? 0 : WAIT_FOR_GATEWAY;
  await services.db.transaction(async (tx) => {
    const order = await lockOrder(tx, orderId);
    if (!order.expiresAt || order.expiresAt.getTime() + grace > services.now().getTime()) return;
    if (!order.isWarned && (await isMerchantsTurn(tx, orderId))) return;
    await changeOrderState(tx, services, order, "cancelled", "expiry");
  });
}

/** A recurring job. Deadlines are in the database, so a restart only delays it. */
export async function expireOrders(services: Services, stopping?: AbortSignal): Promise<void> {
  const { db } = services;
  const now = services.now();
  await db.transaction((tx) => giveBackTimeOff(tx, now));
  await db.transaction((tx) => setMissingDeadlines(tx, now));
  await db.transaction((tx) => warnOfDeadlines(tx, services));

  const overdue = await db
    .select({ id: orders.id })
    .from(orders)
    .where(and(isPending, lte(orders.expiresAt, now)))
    .orderBy(orders.expiresAt);
  while (overdue.length > 0 && !stopping?.aborted) {
    // One order that fails must not keep the others from expiring.
    const batch = overdue
      .splice(0, BATCH)
      .map(({ id }) =>
        expire(services, id).catch((err: unknown) =>
          services.log.error({ err, order: id }, "could not expire an order"),
        ),
      );
    await Promise.all(batch);
  }
}
